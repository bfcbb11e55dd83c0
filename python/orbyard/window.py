"""Shows pictures in pygame's one window, as PettingZoo's own environments do."""

import sys
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray


@cache
def _clock() -> Any:
    return import_module("pygame").time.Clock()


def show(picture: NDArray[np.uint8], rate: float) -> None:
    """Waits, so that there are no more than `rate` pictures a second."""
    try:
        pygame = import_module("pygame")
    except ImportError as cause:
        raise ImportError('render_mode="human" needs pygame: pip install pygame') from cause
    pygame.display.init()
    columns = picture.swapaxes(0, 1)
    if not pygame.display.get_surface():
        pygame.display.set_mode(columns.shape[:2])
        pygame.display.set_caption("Orbyard")
    pygame.display.get_surface().blit(pygame.surfarray.make_surface(columns), (0, 0))
    pygame.event.pump()
    _clock().tick(rate)
    pygame.display.flip()


def close() -> None:
    if pygame := sys.modules.get("pygame"):
        pygame.display.quit()
