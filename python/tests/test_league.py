import itertools
import json
import pickle
import random
import signal
import threading
import time

import networkx as nx
import pandas as pd
import polars as pl
import pytest

import pathproof
from pathproof import InputError, ProofError, ReadWarning


def games(players, count, seed):
    dice = random.Random(seed)
    return [tuple(dice.sample(players, 2)) for _ in range(count)]


def upsets(order, pairs):
    return sum(order.index(winner) > order.index(loser) for winner, loser in pairs)


def graph_of(pairs):
    return nx.MultiDiGraph(pairs)


FORMS = [
    list,
    iter,
    graph_of,
    lambda pairs: nx.DiGraph([(*pair, {"weight": pairs.count(pair)}) for pair in pairs]),
    lambda pairs: pd.DataFrame(pairs, columns=["winner", "loser"]),
    lambda pairs: pd.DataFrame(pairs, columns=["winner", "loser"]).astype("category").iloc[::-1],
    lambda pairs: pl.DataFrame(pairs, schema=["winner", "loser"], orient="row"),
    lambda pairs: pl.LazyFrame(pairs, schema=["winner", "loser"], orient="row"),
    lambda pairs: [{"winner": winner, "loser": loser} for winner, loser in pairs],
]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("players", [[3, 10, 7, 25, 0], ["Ann", "Bob", "Cy", "Zoë", "<b>"]])
def test_every_form_gives_what_brute_force_does_in_the_names_own_type(form, players):
    pairs = games(players, 300, 1)
    table = pathproof.league(form(pairs))
    orders = list(itertools.permutations(players))
    fewest = min(upsets(order, pairs) for order in orders)
    assert (table.upsets, table.lower_bound, table.optimal) == (fewest, fewest, True)
    assert upsets(table.ranking, pairs) == fewest and table.games == 300
    assert {type(name) for name in table.ranking} == {type(players[0])}
    best = [order for order in orders if upsets(order, pairs) == fewest]
    ranks = {player: [order.index(player) + 1 for order in best] for player in players}
    assert table.ranges == {player: (min(r), max(r)) for player, r in ranks.items()}
    first, last = table.ranking[0], table.ranking[-1]
    reverse = min(upsets(o, pairs) for o in orders if o.index(last) < o.index(first))
    assert table.why(last, first).facts["upsets_if_reversed"] == reverse


def test_a_graphs_nodes_come_back_as_they_are():
    assert pathproof.league(graph_of([((0, 1), (2, 3)), ((2, 3), 4.5)])).ranking == [
        (0, 1),
        (2, 3),
        4.5,
    ]
    with pytest.raises(InputError, match="directed"):
        pathproof.league(nx.path_graph(3))


def test_ballots_give_the_kemeny_consensus():
    dice = random.Random(2)
    ballots = [dice.sample(range(6), 6) for _ in range(15)]
    pairs = [pair for ballot in ballots for pair in itertools.combinations(ballot, 2)]
    fewest = min(upsets(order, pairs) for order in itertools.permutations(range(6)))
    assert upsets(pathproof.league(ballots).ranking, pairs) == fewest
    assert pathproof.league([["a", {"b", "c"}]]).draws == 1
    assert pathproof.league([["a", "b"], ["c", "a"]], unranked="last").games == 6


SEASON = "Date,Home,Away,HG,AG,Div\n1,A,B,2,1,x\n2,B,C,0,0,x\n3,C,A,3,1,x\n4,A,B,,,x\n5,D,E,1,0,y\n"


@pytest.mark.parametrize("load", [str, lambda path: path, pd.read_csv, pl.read_csv])
def test_a_frame_is_read_as_the_command_reads_its_file(load, tmp_path, command):
    path = tmp_path / "season.csv"
    path.write_text(SEASON)
    flags = ["--first=Home", "--second=3", "--first-score=HG", "--second-score=AG", "--where=Div=x"]
    reading = dict(first="Home", second=3, first_score="HG", second_score="AG", where={"Div": "x"})
    table = pathproof.league(load(path), ranges=True, **reading)
    expected = command("league", path, "--format=json", "--ranges", *flags, check=True)
    assert json.loads(table.render("json")) == json.loads(expected.stdout)
    assert (table.games, table.draws, table.unplayed) == (3, 1, 1)
    (proof := tmp_path / "proof.json").write_text(table.proof)
    assert "optimal" in command("league", "verify", path, proof, *flags, check=True).stdout
    assert "optimal" in pathproof.verify_league(path, proof, **reading)


def test_an_index_can_hold_the_names():
    scores = pd.DataFrame({"fast": [3, 2, 1], "slow": [9, 7, 8], "far": [5, 4, 1]}, index=[*"abc"])
    table = pathproof.league(scores.rename_axis("model"), player="model", events=list(scores))
    assert (table.ranking, table.upsets) == (["a", "b", "c"], 1)


def test_aliases_and_min_games():
    table = pathproof.league([(1, 2), (2, 3), (9, 2), (1, 4)], aliases={9: 1}, min_games=2)
    assert (table.ranking, sorted(table.unranked)) == ([1, 2], [3, 4])
    frame = table.to_pandas()
    assert frame["name"].tolist() == table.ranking + table.unranked
    assert frame["rank"].isna().tolist() == [False, False, True, True]
    assert frame["wins"].tolist() == [3, 1, 0, 0]


@pytest.mark.parametrize(("copies", "listed"), [(2, 2), (20_000, 1)])
def test_why_lists_each_game_unless_there_are_very_many(copies, listed):
    pairs = copies * (3 * [("a", "b"), ("b", "c")] + [("c", "a")])
    upsets = pathproof.league(pairs).why("c").facts["upsets_for"]
    assert (len(upsets), sum(game["count"] for game in upsets)) == (listed, copies)


def test_a_missing_name_in_polars_is_skipped():
    frame = pl.DataFrame({"winner": ["a", None, "b"], "loser": ["b", "a", "c"]})
    with pytest.warns(ReadWarning, match="record 2"):
        assert pathproof.league(frame).games == 2


def test_names_stay_text_in_a_notebook():
    html = pathproof.league([("<script>x</script>", "a & b")])._repr_html_()
    assert "<script>" not in html and "a &amp; b" in html and "<img" in html


def test_errors_name_the_place_the_cause_and_a_keyword(tmp_path):
    with pytest.raises(InputError, match="first=") as raised:
        pathproof.league(pd.DataFrame({"x": ["a"], "y": ["b"], "z": ["?!"]}))
    assert "--" not in str(raised.value)
    (path := tmp_path / "bad.csv").write_text("home,away,score\nA,B,1-0\nB,C,what\n")
    with pytest.raises(InputError, match="what") as raised:
        pathproof.league(path)
    assert raised.value.place.endswith(" 3")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
    with pytest.raises(FileNotFoundError, match="absent"):
        pathproof.league(tmp_path / "absent.csv")
    with pytest.raises(TypeError, match="winer"):
        pathproof.league([("a", "b")], winer="x")
    with pytest.raises(InputError, match=r"\[1\]"):
        pathproof.league([("a", "b"), "cd"])
    with pytest.raises(InputError):
        pathproof.league([])
    with pytest.raises(ValueError, match="time_limit"):
        pathproof.league([("a", "b")], time_limit=float("nan"))
    with pytest.raises(ValueError, match="threads"):
        pathproof.league([("a", "b")], threads=0)
    with pytest.raises(InputError, match="Anna"):
        pathproof.league([("Anna", "Bob")]).why("Ana")


def test_a_proof_of_other_games_is_refused():
    proof = pathproof.league([("a", "b"), ("b", "c")]).proof
    with pytest.raises(ProofError):
        pathproof.verify_league([("b", "a"), ("b", "c")], proof)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
def test_a_proof_from_when_the_encoding_was_guessed_still_verifies(tmp_path, encoding):
    proof = '{"version":1,"ranking":["Zoë","Bob"],"upsets":0,"lower_bound":0,"packings":[]}'
    path = tmp_path / "results.csv"
    path.write_text("winner,loser\nZoë,Bob\n", encoding=encoding)
    assert "optimal" in pathproof.verify_league(path, proof)
    with pytest.raises(InputError, match="encoding="):
        pathproof.verify_league(path, proof.replace("Zoë", "Zoé"))


def test_a_proof_of_files_in_two_encodings_still_verifies(tmp_path):
    proof = '{"version":1,"ranking":["Zoë","Bob"],"upsets":0,"lower_bound":0,"packings":[]}'
    paths = [tmp_path / "cp1252", tmp_path / "utf-8"]
    for path in paths:
        path.write_text("winner,loser\n" + "Zoë,Bob\n" * len(path.name), encoding=path.name)
    assert "optimal" in pathproof.verify_league(paths, proof)


def test_objects_that_are_merged_give_a_warning_at_the_callers_line():
    with pytest.warns(ReadWarning) as caught:
        assert len(pathproof.league([("ann", "Bob"), ("Ann", "Bob")]).ranking) == 2
    assert caught[0].filename == __file__


HARD = games(range(300), 20_000, 3)


def test_ctrl_c_from_another_thread_ends_a_search():
    searching = threading.Event()

    def interrupt():
        searching.wait()
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        pathproof.league(HARD, time_limit=3600, progress=lambda _: searching.set())


def test_other_threads_run_during_a_search():
    steps, done = [], threading.Event()

    def report(step):
        steps.append(step)
        if done.is_set():
            raise StopIteration

    def search():
        with pytest.raises(StopIteration):
            pathproof.league(HARD, time_limit=3600, progress=report)

    (thread := threading.Thread(target=search)).start()
    # Were the GIL held between reports, this thread would get about one turn for each.
    turns = 0
    while len(steps) < 5:
        time.sleep(0)
        turns += bool(steps)
    done.set()
    thread.join()
    assert turns > 100
    assert steps[-1].lower_bound <= steps[-1].upsets and "upsets" in str(steps[-1])
