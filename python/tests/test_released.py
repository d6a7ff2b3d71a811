"""The names that the manual shows. Taking one away needs an upgrade step in the changelog."""

import inspect

import pytest

import pathproof

GAMES = [("Ann", "Bob"), ("Bob", "Cy")]

# Those before the star may be given by position, so their order is released too.
PARAMETERS = {
    "ranking": "table",
    "verify_ranking": "table order",
    "patterns": "smudge",
    "verify_patterns": "smudge fitting",
    "likely_patterns": "seen * absent exact like start end starts_with length used unused tried"
    " limit near",
    "dead_end": "seen * exact",
    "exposure": "pattern",
    "tiles": "board",
    "verify_tiles": "board winner dominoes winning_moves",
    "league": "results * by ranges min_games points tie_break adjust overtime bye upsets bootstrap"
    " seed title time_limit threads progress",
    "feedback_arc_set": "graph * weight time_limit threads",
    "verify_league": "results proof",
    "Table.why": "self name other * time_limit progress",
    "Table.render": "self format",
    "Table.to_pandas": "self",
}
READING = """first second result first_score second_score winner loser codes no_header crosstable
    sheet unranked count player event value events players ranks choices ignore sides lower_wins
    where aliases encoding input_format delimiter header_row notation draw_code drawn score
    minus_one extra_time shoot_out status ids game_id date round venue missing names opponents
    forfeits times"""


@pytest.mark.parametrize("name", PARAMETERS)
def test_functions_keep_their_parameters(name):
    function = pathproof
    for part in name.split("."):
        function = getattr(function, part)
    positional, _, keywords = (names.split() for names in PARAMETERS[name].partition("*"))
    parameters = list(inspect.signature(function).parameters)
    assert parameters[: len(positional)] == positional
    assert set(keywords) <= set(parameters)


def test_league_keeps_its_keywords_for_reading():
    assert set(READING.split()) <= set(pathproof._source.Reading.__annotations__)


def test_results_keep_their_attributes():
    table = pathproof.league(GAMES)
    table_names = """ranking unranked upsets lower_bound optimal games draws unplayed notes ratings
        ranges ranges_exact proof warnings plan roles points rank_intervals rating_intervals
        bootstrap"""
    cut_names = "arcs indices order weight lower_bound optimal precision minimal"
    position_names = "winner dominoes domino_buffer winning_moves"
    dead_end = pathproof.dead_end(seen="1-2-3,7-8-9", exact=True)
    for value, kind, names in [
        (table, pathproof.Table, table_names),
        (table.why("Bob"), pathproof.Why, "facts"),
        (pathproof.tiles(["..."]), pathproof.Position, position_names),
        (pathproof.feedback_arc_set(GAMES), pathproof.FeedbackArcSet, cut_names),
        (dead_end, pathproof.DeadEnd, "cause remedies"),
        (dead_end.remedies[0], pathproof.Remedy, "clues count"),
        (pathproof.likely_patterns("1-2")[0], pathproof.Guess, "pattern chance total difference"),
        (pathproof.exposure("1236"), pathproof.Exposure, "guess guess_with_smudge"),
        (pathproof.InputError("cause", "place"), ValueError, "cause place"),
    ]:
        assert isinstance(value, kind)
        assert set(names.split()) <= set(dir(value))
    assert {"done", "upsets", "lower_bound"} <= set(pathproof.Progress.__annotations__)
    assert issubclass(pathproof.ProofError, ValueError)
    assert issubclass(pathproof.ReadWarning, UserWarning)
