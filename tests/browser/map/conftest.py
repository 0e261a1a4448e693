import pytest

from tests.support.paper import play_until


@pytest.fixture
def seats(api):
    """Two players at a blank map. Until they have characters, their sheets lie over it."""
    both = api.seated("haven-swirl", ("Mara", "Bram"))
    play_until(both, "arrival")
    return both
