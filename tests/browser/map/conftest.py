import pytest

from tests.support.paper import play_until


@pytest.fixture
def seats(api):
    """Two players at a blank map. The first has nothing to answer, so her phone offers to draw."""
    both = api.seated("haven-swirl", ("Mara", "Bram"))
    play_until(both, "encounters")
    both[0].act("choose_encounter", **{"with": both[1].seat})
    return both
