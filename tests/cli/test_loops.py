"""Windows' way of accepting connections, with a stand-in for Windows."""

import asyncio
import errno

import pytest

from playsnap.cli.loops import NETNAME_DELETED, accept_next


def accepting(*outcomes):
    left = list(outcomes)

    async def accept(door):
        await asyncio.sleep(0)
        if isinstance(outcome := left.pop(0), OSError):
            raise outcome
        return outcome

    return accept


async def test_a_guest_who_hangs_up_in_the_doorway_keeps_nobody_out():
    deleted = OSError(errno.EINVAL, "The specified network name is no longer available")
    deleted.winerror = NETNAME_DELETED

    assert await accept_next(accepting(deleted, ConnectionAbortedError(), "Ada"), None) == "Ada"


async def test_a_broken_door_is_not_tried_for_ever():
    with pytest.raises(OSError, match="closed"):
        await accept_next(accepting(OSError(errno.EBADF, "closed"), "Ada"), None)
