//! Writes a plan as settings, from which the same plan would be made.

use crate::results::header::Header;
use crate::results::plan::{Answers, Games, Plan, Scoring, Shape};
use crate::results::row::Source;
use crate::results::setting::{Choice, Setting, Takes};

/// The columns that a plan uses, each with the setting that names it.
pub fn roles(header: &Header, shape: &Shape) -> Vec<(Setting, usize)> {
    let mut roles = Vec::new();
    let mut add = |setting: Setting, columns: &[usize]| {
        roles.extend(columns.iter().map(|&column| (setting, column)));
    };
    match shape {
        Shape::Games(plan) => {
            let [first, second, result] = if plan.winner_first {
                [Setting::Winner, Setting::Loser, Setting::Drawn]
            } else {
                [Setting::First, Setting::Second, Setting::Result]
            };
            add(first, &plan.players[..1]);
            add(second, &plan.players[1..]);
            add(result, plan.result.as_slice());
            add(Setting::FirstScore, plan.scores.map(|scores| scores[0]).as_slice());
            add(Setting::SecondScore, plan.scores.map(|scores| scores[1]).as_slice());
            add(Setting::Score, plan.score.as_slice());
            add(Setting::ExtraTime, &plan.extra_time);
            add(Setting::ShootOut, plan.shoot_out.as_slice().as_flattened());
            plan.statuses.iter().for_each(|status| add(Setting::Status, &[status.0]));
            add(Setting::Count, plan.count.as_slice());
            add(Setting::Ids, plan.ids.as_slice().as_flattened());
            add(Setting::GameId, plan.game_id.as_slice());
            add(Setting::Date, plan.date.as_slice());
            add(Setting::Round, plan.round.as_slice());
            add(Setting::Venue, plan.venue.as_slice());
        }
        Shape::Scores(plan) => {
            add(Setting::Player, &[plan.player]);
            add(Setting::Ids, plan.id.as_slice());
            add(Setting::Event, &plan.event);
            add(if plan.event.is_empty() { Setting::Events } else { Setting::Value }, &plan.values);
        }
        Shape::Form(plan) => {
            add(plan.answers.setting(), &plan.columns);
            add(Setting::Count, plan.count.as_slice());
        }
        Shape::Crosstable(plan) => {
            add(Setting::Names, plan.names.as_slice());
            add(Setting::Ids, plan.numbers.as_slice());
            add(Setting::Opponents, plan.opponents.as_deref().unwrap_or_default());
        }
        Shape::Swiss(plan) => {
            add(Setting::Names, &[plan.name]);
            add(Setting::Names, plan.first_name.as_slice());
            let headed = plan.rounds.iter().filter(|&&column| column < header.row.width());
            headed.for_each(|&column| add(Setting::Opponents, &[column]));
        }
    }
    roles
}

pub fn of(Plan { header, shape, .. }: &Plan) -> Vec<Choice> {
    let mut settings = Vec::new();
    if header.row.source == Source::Free {
        let row = header.place.map(|place| Setting::HeaderRow.is(place.number()));
        settings.push(row.unwrap_or(Setting::NoHeader.any()));
    }
    for roles in roles(header, shape).chunk_by(|one, next| one.0 == next.0) {
        settings.push(naming(
            roles[0].0,
            &roles.iter().map(|role| role.1).collect::<Vec<_>>(),
            header,
        ));
    }
    match shape {
        Shape::Games(plan) => settings.extend(of_games(plan)),
        Shape::Scores(plan) => settings.extend(of_scoring(&plan.scoring, true)),
        Shape::Form(plan) => {
            settings.extend(of_scoring(&plan.scoring, plan.answers == Answers::Scores))
        }
        Shape::Crosstable(plan) => settings.push(Setting::Crosstable.is(plan.cells.name())),
        Shape::Swiss(_) => {}
    }
    settings
}

/// The setting that names these columns, of which there is at least one.
pub fn naming(setting: Setting, columns: &[usize], header: &Header) -> Choice {
    let is_list = setting.takes() == Takes::Columns;
    setting.is(if is_list { header.list(columns) } else { header.name(columns[0]) })
}

fn of_games(plan: &Games) -> impl Iterator<Item = Choice> {
    let has_result = plan.result.is_some() && !plan.winner_first;
    let of_results = [
        plan.notation.map(|notation| Setting::Notation.is(notation.name())),
        plan.codes.as_ref().map(|codes| Setting::Codes.is(codes.join(","))),
        plan.times.map(|meaning| Setting::Times.is(meaning.name())),
    ];
    let others = [
        plan.minus_one.map(|meaning| Setting::MinusOne.is(meaning.name())),
        plan.draw_code.as_ref().map(|code| Setting::DrawCode.is(code)),
        // Only the tally of all the files can tell the sides of a log.
        (!plan.is_log() && !plan.winner_first).then(|| Setting::Sides.is("one")),
    ];
    of_results.into_iter().filter(move |_| has_result).chain(others).flatten()
}

fn of_scoring(scoring: &Scoring, are_scores: bool) -> impl Iterator<Item = Choice> {
    let settings = [
        (scoring.lower_wins && are_scores).then(|| Setting::LowerWins.any()),
        Some(Setting::Unranked.is(if scoring.unranked_last { "last" } else { "ignore" })),
    ];
    settings.into_iter().flatten()
}
