"""A scenario is one YAML file, or a folder of them whose keys merge."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from tablewright.content.conversion import convert
from tablewright.content.documents import BadContent, Document, did_you_mean
from tablewright.content.yaml_files import read_yaml
from tablewright.kernel import Ruleset

T = TypeVar("T")

MOST_BYTES = 64 * 2**20
_SUFFIXES = (".yaml", ".yml", ".json")


def load(path: Path, kind: type[T]) -> T:
    """Any YAML or JSON file, as `kind`."""
    return convert(_merged(_files([path])), kind)


def load_scenario(ruleset: Ruleset, source: Path | str | None = None) -> Any:
    """The scenario at a path, or the built-in one of that name, or the default one."""
    if source is None:
        return _built_in(ruleset, next(iter(ruleset.scenarios)))
    if Path(source).exists():
        return scenario_from(ruleset, _files([Path(source)]))
    if str(source) in ruleset.scenarios:
        return _built_in(ruleset, str(source))
    hint = did_you_mean(source, ruleset.scenarios)
    raise BadContent(f"{source}: there is no such file, folder or built-in scenario. {hint}")


def scenario_from(ruleset: Ruleset, files: Mapping[str, bytes]) -> Any:
    """The scenario that these files make, by name. It never reads anything else."""
    document = _merged(files)
    game = document.value.pop("game", ruleset.name)
    if game != ruleset.name:
        place = document.places["game",]
        raise BadContent(f"{place}: this is a scenario for {game}, not for {ruleset.name}.")
    scenario = convert(document, ruleset.scenario)
    if problems := [*ruleset.check_scenario(scenario)]:
        raise BadContent(*map(document.describe, problems))
    return scenario


@cache
def _built_in(ruleset: Ruleset, name: str) -> Any:
    return scenario_from(ruleset, _files(ruleset.scenarios[name]))


def _files(sources: Iterable[Path]) -> dict[str, bytes]:
    files = {}
    try:
        for source in sources:
            paths = [source]
            if source.is_dir():
                paths = sorted(path for path in source.iterdir() if _is_content(path))
            if not paths:
                raise BadContent(f"{source}: the folder holds no YAML files.")
            for path in paths:
                if path.stat().st_size > MOST_BYTES:
                    raise BadContent(f"{path}: it is larger than {MOST_BYTES >> 20} MB.")
                files[str(path)] = path.read_bytes()
    except OSError as error:
        raise BadContent(f"{error.filename}: {error.strerror}.") from None
    return files


def _is_content(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")


def _merged(files: Mapping[str, bytes]) -> Document:
    merged = Document({}, {(): ", ".join(files)})
    problems: list[str] = []
    for name, data in files.items():
        try:
            merged.merge(read_yaml(data, name))
        except BadContent as bad:
            problems += bad.problems
    if problems:
        raise BadContent(*problems)
    return merged
