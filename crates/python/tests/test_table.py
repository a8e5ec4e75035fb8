import copy
import pickle
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import tabletop
from support import NAMES
from tabletop import Table, TableError

CRATES = Path(__file__).parents[2]


def finished():
    table = Table("battleship/classic", seed=1)
    table.set_players(["hunt", "random"])
    table.play_bots()
    return table


def test_it_has_every_method_of_rusts_table():
    source = "".join(map(Path.read_text, (CRATES / "tabletop-kit/src/table").rglob("*.rs")))
    blocks = re.findall(r"^impl Table \{$.*?^\}$", source, re.MULTILINE | re.DOTALL)
    methods = set(re.findall(r"pub fn (\w+)", "".join(blocks)))
    only_for_rust = {"display_record", "engine", "picture_with_id_prefix", "say", "wording"}
    assert methods - set(dir(Table)) == only_for_rust
    assert all(getattr(Table, name).__doc__ for name in dir(Table) if not name.startswith("_"))


@pytest.mark.parametrize("name", NAMES)
def test_choices_can_be_sent_and_every_saved_form_loads(name):
    table = Table(name, seed=42)
    for _ in range(8):
        seat = table.status()["turn"]
        table.send(seat, table.choices(seat)[0]["command"])
    assert table.move_count() == 8
    saved = [table.save(), table.save().encode(), table.save_json()]
    saved += [table.record(), table.record_json()]
    for other in [*map(Table.load, saved), pickle.loads(pickle.dumps(table))]:
        assert other.update(1) == table.update(1)


def test_an_update_has_the_view_the_choices_and_the_new_events():
    table = Table("battleship/classic", seed=1)
    first = table.update(2)
    table.send(1, "place_rest")
    update = table.update(2, first["cursor"])
    assert update["events"] == table.events(2) == [{"fleet_deployed": {"seat": 1}}]
    assert (update["choices"], update["facts"]) == (table.choices(2), table.facts(2))
    assert update["cursor"] == table.cursor(2) != first["cursor"]
    assert table.update(2)["view"] == table.view(2)
    assert table.events(None) == table.events(2) != table.events(1)
    assert table.events(1, since=2) == table.events(1)[2:]


def test_choices_can_be_asked_for_by_their_source():
    table = Table("risk/classic", {"set_up": "random"}, seed=1)
    while not (attacks := [it for it in table.choices(1) if it["text"].startswith("attack")]):
        table.send(1, table.choices(1)[0]["command"])
    found = table.choices_from(1, attacks[0]["source"])
    assert attacks[0] in found
    assert {choice["source"] for choice in found} == {attacks[0]["source"]}


def test_a_hint_changes_nothing_and_can_be_sent():
    table = Table("battleship/classic", seed=1)
    hint = table.hint(1)
    assert table.move_count() == 0
    table.send(1, hint["command"])
    assert table.move_count() == 1


def test_a_copy_plays_on_alone_and_a_move_can_be_undone():
    table = Table("battleship/classic", seed=1)
    table.send_text(1, "place A1 across")
    for other in [copy.copy(table), copy.deepcopy(table)]:
        other.undo(1)
        assert (other.move_count(), table.move_count()) == (0, 1)


def test_bots_and_tags_outlast_a_pickle():
    table = Table("battleship/classic", seed=1)
    table.set_players("hunt,random")
    table.set_tag("club", "星期二")
    for _ in range(30):
        assert table.play_next()
    table = pickle.loads(pickle.dumps(table))
    table.resume_bots()
    table.play_bots()
    assert (table.players(), table.tag("club")) == (["hunt", "random"], "星期二")
    assert table.events(1) == finished().events(1)


def test_a_person_can_play_by_typed_lines():
    table = Table("battleship/classic", seed=1)
    assert table.prompt(1)["question"] in table.report(1)
    assert table.prompt(2) is None
    assert "resign" in table.hear(1, "help")
    assert table.hear(1, "a1 Down") is None
    assert table.news(1, "full")
    assert table.news(1) is None
    assert table.board(1) != table.board(None)
    assert table.is_private(1)
    assert table.title() == "Battleship"
    assert "hint" in table.guide(1)["verbs"]
    assert table.verdict(1) is None
    table.hear(1, "resign")
    assert table.status() == {"over": {"win": 2}}
    assert table.verdict(1)


def test_an_absent_person_can_be_stood_in_for():
    table = Table("battleship/classic", seed=1)
    table.end_turn(1)
    table.play_turn(2, "hunt")
    assert (table.made_by(1), table.made_by(2)) == ("host", "hunt")
    table.hand_to_bot(1, "random")
    table.play_bots()
    assert (table.stand_in(1), table.status()) == ("random", {"turn": 2})
    table.hand_back(1)
    assert table.stand_in(1) is None


def test_a_finished_game_has_names_and_results_and_can_be_paged_back():
    table = finished()
    table.set_name(1, "Ada")
    assert table.names(2)[0] == "Ada"
    assert "Ada" in table.results(2)
    assert [seat["rank"] for seat in table.standings(None)] == [1, 2]
    assert all(len(figure["values"]) == 2 for figure in table.summary(None))
    page = table.update_latest(1, "", 20)
    events = page["events"]
    assert len(events) == 20
    while page["earlier"]:
        page = table.earlier(1, page["earlier"], 20)
        events = page["events"] + events
    assert events == table.events(1)


def test_each_viewer_is_refused_in_its_own_language():
    table = Table("battleship/classic", seed=1)
    assert table.languages()[0] == "en"
    assert "zh" in table.languages()
    table.set_language(1, "zh-CN")
    assert (table.language(1), table.language(2)) == ("zh", "en")
    with pytest.raises(TableError, match="撤回"):
        table.undo(1)
    with pytest.raises(TableError, match="take back"):
        table.undo(2)


def test_a_language_can_be_read_from_a_file():
    text = r"""
msgid ""
msgstr "Language: fr\n"

msgid "there is no move of yours to take back"
msgstr "aucun coup à reprendre"
"""
    table = Table("battleship/classic", seed=1)
    table.use_language(1, text)
    with pytest.raises(TableError, match="aucun coup à reprendre"):
        table.undo(1)
    with pytest.raises(ValueError, match="line 1"):
        table.use_language(1, "bonjour")


def test_a_notebook_shows_no_secret():
    shown = []
    for seed in [1, 2]:
        table = Table("battleship/classic", seed=seed)
        table.send(1, "place_rest")
        assert ElementTree.fromstring(table._repr_svg_()).tag.endswith("svg")
        assert re.sub("t[0-9a-f]{8}-", "", table._repr_svg_()) == table.picture(None)
        shown.append((table.picture(None), repr(table), table.picture(1)))
    assert shown[0][:2] == shown[1][:2]
    assert shown[0][2] != shown[1][2]


def test_a_seed_is_a_number_or_its_text_and_by_default_a_fresh_one():
    assert Table("trail", seed=np.int64(7)).seed() == Table("trail", seed="7").seed() == "7"
    fresh = Table("trail").seed()
    assert len(fresh) == 64
    assert Table("trail", seed=fresh).seed() == fresh != Table("trail").seed()


def test_numpys_numbers_stand_for_pythons():
    table = Table("battleship/classic", {"fleet": np.array([3, 2])})
    assert table.facts(np.int32(1))["afloat"] == [[1, 2], [1, 2]]


def test_threads_can_share_a_table():
    table = Table("battleship/classic", seed=1)
    table.set_players(["hunt", "random"])
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: table.play_next(), range(400)))
    assert table.save() == finished().save()


def test_the_rule_sets_are_listed_with_their_settings_and_bots():
    listed = {rule_set["name"]: rule_set for rule_set in tabletop.rule_sets()}
    assert listed["battleship/boxed"]["defaults"]["name_hits"] is True
    assert "planner" in listed["risk/classic"]["bots"]
    for entry in listed.values():
        assert {it["key"]: it["default"] for it in entry["settings"]} == entry["defaults"]


def test_a_refusal_has_its_facts_and_pickles():
    with pytest.raises(TableError) as caught:
        Table("trail").view(3)
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == "the game has seats 1 to 2, and no seat 3"
    assert error.details == {"no_such_seat": {"seat": 3, "seats": 2}}


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


def endless():
    value = {}
    value["size"] = value
    return value


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda _: Table("chess"), TableError, "no rule set called"),
        (lambda _: Table("risk", {"seats": "many"}), TableError, "`seats`"),
        (lambda _: Table("risk", ["seats"]), TableError, "settings are a JSON object"),
        (lambda _: Table("risk", {"seats": {3}}), TypeError, "but found set"),
        (lambda _: Table("risk", {"seats": float("nan")}), ValueError, "Out of range float"),
        (lambda _: Table("risk", endless()), ValueError, "Circular"),
        (lambda _: Table("risk", nested(200)), ValueError, "recursion"),
        (lambda _: Table("risk", seed=-1), ValueError, "a seed is a whole number"),
        (lambda _: Table.load(b"\xff\x00"), TableError, "line 1"),
        (lambda _: Table.load(3), TypeError, "`record` is text, bytes or a dict, not 3"),
        (lambda table: table.view("1"), TypeError, "a seat is a whole number from 1, not '1'"),
        (lambda table: table.hear(1, 3), TypeError, "'line'"),
        (lambda table: table.set_players([1, 2]), TypeError, "`players` is a list of names"),
        (lambda table: table.send(2, "place_rest"), TableError, "turn"),
        (lambda table: table.send(1, {"teleport": 1}), TableError, "teleport"),
        (lambda table: table.send(0, "place_rest"), ValueError, "seats count from 1"),
        (lambda table: table.hear(1, "z99 down"), TableError, "(?i)z99"),
        (lambda table: table.set_players(["hunt"]), TableError, "there must be 2"),
        (lambda table: table.play_bot("admiral"), TableError, "no bot called"),
        (lambda table: table.report(1, "brief"), ValueError, "one of summary, full"),
        (lambda table: table.events(1, -1), ValueError, "`since` cannot be negative"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(call, error, cause):
    table = Table("battleship/classic", seed=1)
    before = table.save()
    with pytest.raises(error, match=cause):
        call(table)
    assert table.save() == before
