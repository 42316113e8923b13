"""A queue of numbered items, the most urgent first: a binary heap that knows where each one is."""

from typing import NamedTuple

import numpy as np

from rlcore.arrays import Floats, Ints
from rlcore.kernels import inline


class Queue(NamedTuple):
    """The heap counts from 1."""

    item: Ints
    priority: Floats
    place: Ints  # by item; 0 if it is not queued
    size: Ints  # [1]


def new_queue(n: int) -> Queue:
    return Queue(
        np.zeros(n + 1, np.uint32), np.zeros(n + 1), np.zeros(n, np.uint32), np.zeros(1, int)
    )


@inline
def push(queue: Queue, item: int, priority: float) -> None:
    """An item that is queued already keeps the higher of its two priorities."""
    place = int(queue.place[item])
    if not place:
        queue.size[0] = place = queue.size[0] + 1
    elif queue.priority[place] >= priority:
        return
    while place > 1 and queue.priority[place >> 1] < priority:
        _put(queue, place, queue.item[place >> 1], queue.priority[place >> 1])
        place >>= 1
    _put(queue, place, item, priority)


@inline
def pop(queue: Queue) -> int:
    first, size, place = int(queue.item[1]), queue.size[0] - 1, 1
    item, priority = queue.item[size + 1], queue.priority[size + 1]
    while 2 * place <= size:
        child = 2 * place + (queue.priority[2 * place + 1] > queue.priority[2 * place])
        if queue.priority[child] <= priority:
            break
        _put(queue, place, queue.item[child], queue.priority[child])
        place = child
    _put(queue, place, item, priority)
    queue.place[first], queue.size[0] = 0, size
    return first


@inline
def _put(queue: Queue, place: int, item: int, priority: float) -> None:
    index = np.uint64(place)
    queue.item[index], queue.priority[index], queue.place[np.uint64(item)] = item, priority, place
