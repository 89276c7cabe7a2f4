import pytest
from hypothesis import given
from hypothesis import strategies as st

from voiceplay.language.datafile import MAX_FILE_BYTES, decode, read_list, read_records
from voiceplay.language.spelling import fold, tidy
from voiceplay.problem import Problem


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("ёж, як", "cp1251"),
        ("[animal]\nмышь", "cp1251"),
        ("été, cœur, créée, à côté", "cp1252"),
        ("niño, pingüino", "cp1252"),
        ("мышь", "utf-16"),
        ("мышь", "utf-8-sig"),
    ],
)
def test_text_is_read_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_list_as_a_spreadsheet_saves_it(tmp_path):
    path = tmp_path / "words.csv"
    path.write_text(
        '"[Animal, Tail]";;\r\n;;\r\n"белый  медведь";кот\t# ours\r\n', encoding="utf-8"
    )
    tags = {"animal", "tail"}
    assert list(read_list(path)) == [("белый медведь", tags), ("кот", tags)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"x" * (MAX_FILE_BYTES + 1), "over 8 MB"), (b"PK\3\4\0\0", "not a text file")],
    ids=["large", "binary"],
)
def test_what_is_no_list_is_refused(tmp_path, data, cause):
    (tmp_path / "words.txt").write_bytes(data)
    with pytest.raises(Problem, match=cause):
        list(read_list(tmp_path / "words.txt"))


@given(st.text('[]:=,#\n\r" aя', max_size=30))
def test_any_text_is_read_or_refused_by_its_line(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_text(text, encoding="utf-8")
    try:
        outcome = all(record.name for record in read_records(path))
    except Problem as problem:
        outcome = ", line " in str(problem)
    assert outcome


@given(st.text("ЁёЕеЙйéœ’'- ,.\u0301a1", max_size=12))
def test_tidying_and_folding_are_settled_after_one_pass(text):
    assert fold(tidy(text)) == fold(text)
    assert fold(fold(text)) == fold(text)
