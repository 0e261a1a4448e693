from tests.support.layout.walks import to_first_drawing

SCRIPT_SENT = """performance.getEntriesByType("resource")
    .filter(({name}) => name.endsWith(".js")).reduce((sum, file) => sum + file.transferSize, 0)"""


def test_a_phone_is_sent_under_120_kb_of_script_for_a_table_with_a_map(api, player):
    seats = api.seated("haven-swirl")
    to_first_drawing(seats)
    page = player(seats[0], phone=True).page
    page.get_by_role("application", name="Map").wait_for()
    page.wait_for_load_state("networkidle")
    assert 50_000 < page.evaluate(SCRIPT_SENT) < 120_000
