//! The table, in the cells that every format shows.

use pathproof::internal::render::without_formula;
use pathproof::internal::standings::{self, By, Column, parts};
use serde::Serialize;
use tsify::Tsify;

/// What a verdict calls the way to a longer search.
pub const LONGER: &str = "a higher effort";
/// More would take the page long to receive. The downloads have every row.
const MOST_ROWS: usize = 20_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    parts: Vec<Part>,
    by_upsets: bool,
    shows_upsets: bool,
    method: String,
    upsets: u64,
    optimal: bool,
    ranges_exact: Option<bool>,
    /// Whether a longer search might find or prove more.
    unfinished: bool,
    verdict: Vec<String>,
    notes: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Part {
    title: Option<String>,
    columns: Vec<Heading>,
    rows: Vec<Row>,
    /// The number of rows, counting those left out.
    size: usize,
}

#[derive(Serialize, Tsify)]
pub struct Heading {
    title: &'static str,
    #[tsify(type = r#""rank" | "range" | "name" | "points" | "minor" | "figure""#)]
    kind: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Row {
    name: String,
    cells: Vec<String>,
    rank: Option<usize>,
    range: Option<(usize, usize)>,
}

impl From<&standings::Table> for TableView {
    fn from(table: &standings::Table) -> TableView {
        TableView {
            parts: parts(table).map(|part| Part::new(part, table.by)).collect(),
            by_upsets: table.by == By::Upsets,
            shows_upsets: table.shows_upsets,
            method: table.method.clone(),
            upsets: table.upsets,
            optimal: table.optimal,
            ranges_exact: table.ranges_exact,
            unfinished: table.ranges_exact == Some(false)
                || table.verdict.iter().any(|line| line.contains(LONGER)),
            verdict: table.verdict.clone(),
            notes: table.footnotes().cloned().collect(),
            warnings: table.warnings.clone(),
        }
    }
}

impl Part {
    fn new(part: standings::Part, by: By) -> Part {
        let row = |row: &standings::Row| Row {
            name: row.name.clone(),
            cells: part.columns.iter().map(|column| column.cell(row)).collect(),
            rank: row.rank,
            range: row.best_rank.zip(row.worst_rank),
        };
        Part {
            columns: part.columns.iter().map(|&column| Heading::new(column, &part, by)).collect(),
            rows: part.rows.iter().take(MOST_ROWS).map(row).collect(),
            size: part.rows.len(),
            title: part.title,
        }
    }
}

impl Heading {
    fn new(column: Column, part: &standings::Part, by: By) -> Heading {
        let has_points = part.columns.iter().any(|it| matches!(it, Column::Points { .. }));
        let kind = match column {
            Column::Rank => "rank",
            Column::Range => "range",
            Column::Name => "name",
            Column::Points { .. } => "points",
            // A table by upsets has its points far to the right.
            Column::Games | Column::Record | Column::AgainstNext
                if has_points && by == By::Upsets =>
            {
                "minor"
            }
            _ if part.is_minor(column) => "minor",
            _ => "figure",
        };
        Heading { title: column.header(), kind }
    }
}

/// The columns that are shown, as CSV. The players without a rank come last.
pub fn spreadsheet(table: &standings::Table) -> String {
    let columns = parts(table).next().map(|part| part.columns).unwrap_or_default();
    let cell = |column: Column, row: &standings::Row| match column {
        Column::Name => without_formula(&row.name),
        // A shared rank or a difference starts with a sign that would make it a formula.
        _ => column.cell(row).trim_start_matches(['=', '+']).to_owned(),
    };
    let line = |cells: Vec<String>| cells.join(",") + "\n";
    let header = line(columns.iter().map(|column| without_formula(column.header())).collect());
    let rows = parts(table).flat_map(|part| part.rows);
    let rows = rows.map(|row| line(columns.iter().map(|&column| cell(column, row)).collect()));
    // Without the mark, Excel takes the text for another encoding.
    format!("\u{feff}{header}{}", rows.collect::<String>())
}
