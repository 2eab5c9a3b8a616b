import asyncio
import time

from termarcade.server.governor import STRIDES, Governor


def rates(governor, rounds, load, monkeypatch):
    monkeypatch.setattr(time, "process_time", lambda: time.monotonic() * load)
    monkeypatch.setattr("termarcade.server.governor.LATE", 60)

    async def watch():
        for _ in range(rounds):
            await governor.watch(0.002, busy=True)
            yield 60 / governor.ticks_a_frame

    async def collect():
        return [rate async for rate in watch()]

    return asyncio.run(collect())


def test_frames_give_way_to_load_by_steps_and_come_back(monkeypatch):
    governor = Governor()
    assert rates(governor, 20, 0.6, monkeypatch)[-1] == 30
    assert set(rates(governor, 20, 2, monkeypatch)) >= {60 / stride for stride in STRIDES[2:]}
    assert rates(governor, 30, 0, monkeypatch)[-1] == 60
