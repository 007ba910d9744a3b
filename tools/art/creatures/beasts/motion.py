"""What the clips of all beasts have in common."""

from creatures.biped import FLINCH_SECONDS
from creatures.puppet import Puppet, Stance
from kit.model import Clip

#: The ground that a cycle of `walk` or `charge` covers, in heights. A cycle may hold several steps.
STRIDE = 2.0


def flinch(puppet: Puppet, ready: Stance, struck: Stance) -> Clip:
    return puppet.clip(FLINCH_SECONDS, puppet.keyed(ready, {0: {}, 0.25: struck, 1: {}}))
