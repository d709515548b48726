"""PDFs by typst. The job reaches it as JSON, so no text of a user's is ever read as markup."""

import json
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from pathlib import Path

_TEMPLATES = Path(__file__).with_name("typst")


def typeset(jobs: Mapping[str, bytes]) -> dict[str, bytes]:
    import typst

    # typst brings its own fonts. The system's serve only for scripts that those lack.
    compiler = typst.Compiler(str(_TEMPLATES / "pack.typ"), root=str(_TEMPLATES))
    pdfs = {}
    for name, text in jobs.items():
        job = json.loads(text)
        for entrance in job["entrances"].values():
            entrance["qr"] = entrance["link"] and _qr_code(entrance["link"])
        pdf = compiler.compile(sys_inputs={"job": json.dumps(job)})
        assert isinstance(pdf, bytes)
        pdfs[name] = pdf
    return pdfs


@lru_cache(maxsize=256)
def _qr_code(link: str) -> str:
    import segno

    svg = BytesIO()
    segno.make(link, error="m").save(svg, kind="svg", border=2, light="#fff")
    return svg.getvalue().decode()
