import itertools
import random

import networkx as nx
import numpy as np
import pytest

import pathproof
from pathproof import InputError, ProofError


def tournament(size, seed):
    tosses = np.random.default_rng(seed).integers(2, size=(size, size))
    return np.triu(tosses, 1) + np.triu(1 - tosses, 1).T


@pytest.mark.parametrize("size", [1, 2, 7, 64, 65, 300])
@pytest.mark.parametrize(
    "form", [np.ndarray.tolist, list, np.asfortranarray, np.bool_, np.float32, np.int8]
)
def test_each_player_beat_the_next(size, form):
    table = tournament(size, size)
    order = pathproof.ranking(form(table))
    assert sorted(order) == list(range(size))
    assert all(table[a, b] for a, b in itertools.pairwise(order))
    pathproof.verify_ranking(table, order)


@pytest.mark.parametrize(
    ("table", "place", "cause"),
    [
        ([[0, 1], [1, 0]], "[1][0]", "exactly one"),
        ([[0, 0], [0, 0]], "[1][0]", "exactly one"),
        ([[0, 2], [0, 0]], "[0][1]", "found 2"),
        (np.array([[0, 1], [256, 0]]), "[1][0]", "found 256"),
        (np.array([[0, np.nan], [0, 0]]), "[0][1]", "found nan"),
        (["01", "00"], "[0][0]", "found '0'"),
        ([[0, 1], [0]], "[1]", "length is 1"),
        ([0, 1], "[0]", "expected a row"),
        ([[0, 1]], None, "square"),
        (np.zeros(3), None, "2 dimensions"),
        ([], None, "no players"),
    ],
)
def test_a_bad_table_is_named_with_its_place(table, place, cause):
    with pytest.raises(InputError, match=cause) as raised:
        pathproof.ranking(table)
    assert raised.value.place == place


@pytest.mark.parametrize("order", [[1, 0], [0], [0, 0], [0, 2], [0, -1], [0, 2**62]])
def test_a_wrong_order_is_refused(order):
    with pytest.raises(ProofError):
        pathproof.verify_ranking([[0, 1], [0, 0]], order)


def test_the_statements_smudge_has_its_four_patterns():
    drawn = (5, 4, 6, 3, 2, 8, 9, 7, 1)
    smudge = list(itertools.pairwise(drawn))
    fitting = pathproof.patterns(smudge)
    assert len(fitting) == 4 and drawn in fitting and (5, 8, 2, 3, 6, 4, 1, 7, 9) in fitting
    pathproof.verify_patterns(np.array(smudge), reversed(fitting))
    with pytest.raises(ProofError):
        pathproof.verify_patterns(smudge, fitting[1:])


@pytest.mark.parametrize("edge", [(0, 1), (1, 1), (1, 300), (1, -2), (1, 2, 3)])
def test_a_bad_edge_is_named(edge):
    with pytest.raises(InputError) as raised:
        pathproof.patterns([(1, 2), edge])
    assert raised.value.place == "[1]"


def test_clues_are_text_or_numbers_and_their_chances_add_up():
    guesses = pathproof.likely_patterns("1-2-5,8-9", start="1,3", tried="12589", limit=None)
    assert guesses == pathproof.likely_patterns(
        [(1, 2, 5), (8, 9)], start=[1, 3], tried=[(1, 2, 5, 8, 9)], limit=None
    )
    assert sum(guess.chance for guess in guesses) == pytest.approx(1)
    assert (1, 2, 5, 8, 9) not in [guess.pattern for guess in guesses]
    assert pathproof.likely_patterns((1, 2, 5)) == pathproof.likely_patterns("1-2-5")
    assert pathproof.exposure(pathproof.likely_patterns()[4].pattern).guess == 5
    with pytest.raises(InputError, match=r"^seen: "):
        pathproof.likely_patterns("12-16")


def test_near_takes_a_shape_or_points_and_says_how_each_guess_differs():
    guesses = pathproof.likely_patterns(near="L", tried="14789", limit=None)
    assert guesses == pathproof.likely_patterns(near=(1, 4, 7, 8, 9), tried=14789, limit=None)
    differences = {guess.pattern: guess.difference for guess in guesses}
    assert differences[9, 8, 7, 4, 1] == "reversed"
    assert (1, 4, 7, 8, 9) not in differences
    with pytest.raises(InputError, match=r"^near: "):
        pathproof.likely_patterns(near="Q")


def test_near_and_tried_take_several_shapes_or_patterns():
    guesses = pathproof.likely_patterns(near=["Z", "L"], tried=["Z", "N"])
    assert guesses == pathproof.likely_patterns(near=["Z", (1, 4, 7, 8, 9)], tried="1235789,N")
    assert (guesses[0].pattern, guesses[0].difference) == ((1, 4, 7, 8, 9), "14789: as remembered")


def test_a_dead_end_counts_what_fits_without_each_clue():
    clues = {"seen": "1-2-5-8", "exact": True, "start": 2}
    assert pathproof.likely_patterns(**clues) == []
    counts = {remedy.clues: remedy.count for remedy in pathproof.dead_end(**clues).remedies}
    for keyword, value in ("start", "2"), ("exact", ""):
        others = {name: clue for name, clue in clues.items() if name != keyword}
        assert counts[((keyword, value),)] == len(pathproof.likely_patterns(**others, limit=None))
        assert pathproof.dead_end(**others) is None
    with pytest.raises(TypeError, match="strat"):
        pathproof.dead_end(strat=1)


def matching_size(white):
    graph = nx.grid_2d_graph(*white.shape).subgraph(map(tuple, np.argwhere(white).tolist()))
    return len(nx.max_weight_matching(graph))


@pytest.mark.parametrize("seed", range(30))
def test_a_board_agrees_with_networkx(seed):
    random.seed(seed)
    white = np.random.default_rng(seed).random((random.randint(1, 5), random.randint(1, 5))) < 0.8
    rows = ["".join(".X"[not tile] for tile in row) for row in white]
    most = matching_size(white)

    def wins(tile):
        rest = white.copy()
        rest[tile] = False
        return matching_size(rest) == most

    for board in white, white.astype(int).tolist(), rows, "\n".join(rows), np.array(rows):
        position = pathproof.tiles(board)
        assert len(position.dominoes) == most
        buffered = np.asarray(position.domino_buffer).reshape(-1, 2, 2)
        assert buffered.tolist() == [[*map(list, domino)] for domino in position.dominoes]
        assert position.winner == (2 if 2 * most == white.sum() else 1)
        assert position.winning_moves == [*filter(wins, map(tuple, np.argwhere(white).tolist()))]
        pathproof.verify_tiles(board, position.winner, position.dominoes, position.winning_moves)


def test_a_large_board_is_solved_but_not_drawn():
    position = pathproof.tiles(np.ones((1101, 1101), bool))
    assert position.winner == 1 and position._repr_svg_() is None
    assert pathproof.tiles([".."])._repr_svg_().startswith("<svg")


@pytest.mark.parametrize(
    ("board", "place"),
    [(["..", ".?"], "[1][1]"), (["..", "."], "[1][1]"), (["..", ""], "[1]"), ([], None)],
)
def test_a_bad_board_is_named_with_its_place(board, place):
    with pytest.raises(InputError) as raised:
        pathproof.tiles(board)
    assert raised.value.place == place


@pytest.mark.parametrize(
    "proof",
    [(1, [((0, 0), (0, 1))], []), (2, [], []), (2, [((0, 0), (0, -1))], []), (3, [], [])],
)
def test_a_wrong_proof_of_a_board_is_refused(proof):
    with pytest.raises(ProofError):
        pathproof.verify_tiles([".."], *proof)


def test_a_negative_limit_is_refused_by_its_keyword():
    with pytest.raises(ValueError, match=r"^limit must not be negative, but is -1$"):
        pathproof.likely_patterns(limit=-1)
