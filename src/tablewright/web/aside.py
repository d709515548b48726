"""Heavy work, in a process that ends with it, so a live game lends neither time nor memory."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import ParamSpec, TypeVar

from starlette.concurrency import run_in_threadpool

P = ParamSpec("P")
T = TypeVar("T")


class Aside:
    """One job at a time, so that an impatient finger cannot fill the laptop with processes."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        def in_a_process() -> T:
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                return pool.submit(work, *args, **kwargs).result()

        async with self.turn:
            return await run_in_threadpool(in_a_process)
