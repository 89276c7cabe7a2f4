import pytest
import wordfreq

from voiceplay.language.frequency import frequency


@pytest.mark.parametrize(
    ("word", "lang"), [("chat", "fr"), ("niño", "es"), ("aardvark", "en"), ("사과", "ko")]
)
def test_frequencies_are_those_of_wordfreq(word, lang):
    listed = wordfreq.get_frequency_dict(lang)[word]
    assert frequency(word, lang) == pytest.approx(wordfreq.freq_to_zipf(listed))


def test_case_and_dots_do_not_matter():
    assert frequency("Ёжик", "ru") == frequency("ежик", "ru") > 2


def test_a_phrase_is_as_common_as_its_rarest_word():
    assert frequency("the aardvark", "en") == frequency("aardvark", "en")


@pytest.mark.parametrize("text", ["", "?!", "blorpfix"])
def test_nonsense_is_never_seen(text):
    assert frequency(text, "en") == 0
