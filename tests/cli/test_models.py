import pytest
from click.testing import CliRunner

from voiceplay.cli.models import models
from voiceplay.problem import Problem


def run(*arguments):
    return CliRunner().invoke(models, list(map(str, arguments)), catch_exceptions=False).stdout


def test_a_model_from_install_to_removal(korean_model, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEPLAY_MODELS", str(tmp_path))
    assert "whisper-base: 293 MB to download" in run()
    assert run("verify") == "No model is installed.\n"

    run("install", korean_model, "--lang", "ko", "--name", "korean")
    assert "korean: installed; vosk, ko" in run("list")
    assert run("get", "korean") == f"korean is ready in {tmp_path / 'korean'}\n"
    assert run("verify") == "korean is intact.\n"

    (tmp_path / "korean" / "am" / "final.mdl").unlink()
    assert "korean: unusable" in run()
    with pytest.raises(Problem, match=r"final\.mdl is missing"):
        run("verify")

    run("remove", "korean")
    assert "korean" not in run().partition("\n")[2]
