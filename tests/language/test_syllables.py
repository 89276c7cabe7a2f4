import pytest

from voiceplay.language.syllables import syllable_counts


@pytest.mark.parametrize(
    ("lang", "word", "counts"),
    [
        ("ru", "молоко", {3}),
        ("ru", "белый медведь", {4}),
        ("es", "el murciélago", {4}),
        ("es", "país", {2}),
        ("es", "buey", {1}),
        ("fr", "l'éléphant", {3}),
        ("fr", "banane", {2, 3}),
        ("fr", "lion", {1, 2}),
        ("fr", "biscuit", {2}),
        ("fr", "médecin", {2, 3}),
        ("en", "elephant", {3}),
        ("en", "apple", {2}),
        ("en", "fire", {1, 2}),
        ("en", "chocolate", {2, 3}),
        ("en", "?", set()),
    ],
)
def test_every_defensible_count(lang, word, counts):
    assert syllable_counts(word, lang) == counts
