"""Speech models on disk: finding, getting, checking and removing them."""

from voiceplay.hearing.store.installer import get, install
from voiceplay.hearing.store.listings import Listing, catalogue
from voiceplay.hearing.store.shelf import Model, installed, models_folder, names, remove, verify

__all__ = [
    "Listing",
    "Model",
    "catalogue",
    "get",
    "install",
    "installed",
    "models_folder",
    "names",
    "remove",
    "verify",
]
