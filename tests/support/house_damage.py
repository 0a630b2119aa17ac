"""Damage to the folder that holds the night and the statistics."""

from scoreboard.features.files.checked_file import FOLDER


def make_the_folder_a_file(files):
    files.rename(FOLDER, "/elsewhere")
    files.append(FOLDER, b"theirs")
