from tests.compatibility.interface import FOLDER, snapshots


def test_the_interface_and_the_stored_shapes_change_only_on_purpose():
    for name, lines in snapshots().items():
        assert lines == (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
