//! Reads a graph with one arc a line. Names are taken literally.

use std::borrow::Cow;

use foldhash::HashMap;
use pathproof::ReadError;
use pathproof::graph::{GraphError, MAX_ARCS, MAX_NODES};
use pathproof::internal::graph::error_in_line;
use pathproof::internal::render::{counted, quoted};

use super::fields::{BLANKS, Fault, Field, split};

/// The delimiters that a file may have been saved with, and how to type each.
const USUAL_DELIMITERS: [(char, &str); 3] = [('\t', "tab"), (',', ","), (';', "';'")];
/// The names that a header usually gives to the two ends.
const USUAL_HEADERS: [[&str; 2]; 6] = [
    ["source", "target"],
    ["from", "to"],
    ["tail", "head"],
    ["src", "dst"],
    ["parent", "child"],
    ["winner", "loser"],
];
const ARROWS: [&str; 5] = ["->", "-->", "=>", "<-", "→"];

#[derive(clap::Args)]
pub struct Layout {
    /// The character between the fields, or `tab`. Names may then have spaces, and may be quoted as
    /// in CSV [default: any spaces and tabs]
    #[arg(long, value_name = "C", value_parser = delimiter)]
    delimiter: Option<char>,
    /// Skip the first line, which names the columns
    #[arg(long)]
    header: bool,
    /// Read the first line as an arc, even if it looks like a header
    #[arg(long, conflicts_with = "header")]
    no_header: bool,
}

fn delimiter(text: &str) -> Result<char, &'static str> {
    let symbol = match text {
        "tab" | "\\t" => Some('\t'),
        "space" => Some(' '),
        _ => text.parse().ok(),
    };
    let usable = symbol.filter(|symbol| !matches!(symbol, '"' | '\n' | '\r'));
    usable.ok_or("expected `tab`, `space` or one character other than a quote")
}

pub struct EdgeList<'a> {
    /// The nodes are numbered as they first appear.
    pub names: Vec<Cow<'a, str>>,
    pub arcs: Vec<Arc<'a>>,
    /// Whether any line has a weight.
    pub is_weighted: bool,
    /// What a header calls the column of weights.
    pub weight_name: Option<Cow<'a, str>>,
}

pub struct Arc<'a> {
    pub line: &'a str,
    pub ends: [u32; 2],
    pub weight: f64,
}

/// A line that is neither blank nor a comment, and its number from 1.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    text: &'a str,
}

impl Line<'_> {
    fn error(self, Fault { at, cause, hint }: Fault) -> ReadError {
        let (before, after) = self.text.as_bytes().split_at(at);
        error_in_line(self.number, before, after, cause, hint)
    }
}

impl<'a> EdgeList<'a> {
    pub fn read(bytes: &'a [u8], layout: &Layout) -> Result<Self, ReadError> {
        let text = utf8(bytes)?;
        let mut lines = lines(text);
        let header = if layout.header { lines.next() } else { None };
        if layout.delimiter.is_none() {
            check_delimiter(lines.clone())?;
        }
        let mut graph =
            EdgeList { names: Vec::new(), arcs: Vec::new(), is_weighted: false, weight_name: None };
        let mut numbers = HashMap::default();
        for line in lines.clone() {
            let added = graph.add(line.text, layout, &mut numbers);
            added.map_err(|fault| line.error(fault))?;
        }
        if let Some(header) = header {
            let follows_comment = text.trim_start().starts_with('#');
            let is_node = |name: &str| follows_comment && numbers.contains_key(name);
            let fields = split(header.text, layout.delimiter.unwrap_or(' ')).unwrap_or_default();
            check_header(&fields, is_node).map_err(|fault| header.error(fault))?;
            graph.weight_name = fields.into_iter().nth(2).map(|field| field.text);
        }
        graph.names = vec![Cow::default(); numbers.len()];
        for (name, number) in numbers {
            graph.names[number as usize] = name;
        }
        match lines.clone().next() {
            Some(first) if !layout.header && !layout.no_header && graph.starts_like_a_header() => {
                let hint = "add --header to skip it, or --no-header if it is an arc";
                Err(first.error(Fault::new(0, "this line looks like a header", hint)))
            }
            _ => Ok(graph),
        }
    }

    pub fn arcs(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        self.arcs.iter().map(|arc| (arc.ends[0] as usize, arc.ends[1] as usize, arc.weight))
    }

    fn add(
        &mut self,
        line: &'a str,
        layout: &Layout,
        numbers: &mut HashMap<Cow<'a, str>, u32>,
    ) -> Result<(), Fault> {
        let fields = split(line, layout.delimiter.unwrap_or(' '))?;
        if fields.is_empty() {
            return Ok(());
        }
        let weight = weight_of(&fields, line, self.arcs.is_empty() && !layout.header)?;
        let mut ends = [0; 2];
        for (end, name) in ends.iter_mut().zip(fields) {
            let next = numbers.len() as u32;
            *end = *numbers.entry(name.text).or_insert(next);
        }
        self.is_weighted |= weight.is_some();
        self.arcs.push(Arc { line, ends, weight: weight.unwrap_or(1.0) });
        let past =
            |limit: GraphError| Err(Fault::new(0, limit.to_string(), "this is one too many"));
        if self.arcs.len() > MAX_ARCS {
            past(GraphError::TooManyArcs)
        } else if numbers.len() > MAX_NODES {
            past(GraphError::TooManyNodes)
        } else {
            Ok(())
        }
    }

    /// Whether the first arc has a header's names, which none of the others has.
    fn starts_like_a_header(&self) -> bool {
        let [first, others @ ..] = &self.arcs[..] else { return false };
        let names = first.ends.map(|end| self.names[end as usize].to_lowercase());
        USUAL_HEADERS
            .iter()
            .any(|header| header.iter().all(|name| names.contains(&name.to_string())))
            && !others.is_empty()
            && others.iter().flat_map(|arc| arc.ends).all(|end| !first.ends.contains(&end))
    }
}

fn utf8(bytes: &[u8]) -> Result<&str, ReadError> {
    str::from_utf8(bytes).map_err(|error| {
        let (valid, rest) = bytes.split_at(error.valid_up_to());
        let is_line_end = |byte: &u8| *byte == b'\n';
        let before = valid.rsplit(is_line_end).next().unwrap_or_default();
        let after = rest.split(is_line_end).next().unwrap_or_default();
        let number = valid.split(is_line_end).count() as u64;
        let (cause, hint) = ("this is not UTF-8 text", "save the file as UTF-8");
        error_in_line(number, before, after, cause.into(), hint.into())
    })
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.lines().zip(1..).map(|(text, number)| {
        // Files that were joined may each have had a byte order mark.
        Line { number, text: text.trim_start_matches('\u{feff}') }
    });
    lines.filter(|line| {
        // A name may start with `#`, so a comment needs a blank after it.
        let text = line.text.trim_start_matches(BLANKS);
        let after_marks = text.trim_start_matches('#');
        !after_marks.is_empty() && !after_marks.starts_with(BLANKS)
    })
}

/// The weight on a line, if it has one. Fails unless the fields are an arc.
fn weight_of(fields: &[Field], line: &str, may_be_header: bool) -> Result<Option<f64>, Fault> {
    const EXPECTED: &str = "expected a tail, a head and perhaps a weight";
    if let Some(arrow) = fields.get(1).filter(|field| ARROWS.contains(&&*field.text)) {
        return Err(Fault::new(arrow.start, "leave out the arrow", EXPECTED));
    }
    if let Some(empty) = fields.iter().take(2).find(|field| field.text.is_empty()) {
        return Err(Fault::new(empty.start, "a name is empty", EXPECTED));
    }
    let weight = match fields {
        [_, _] => return Ok(None),
        [_, _, weight] => weight,
        _ => {
            let at = fields.get(3).map_or(line.len(), |extra| extra.start);
            let cause = format!("this line has {}", counted(fields.len(), "field"));
            return Err(Fault::new(at, cause, format!("{EXPECTED}; see --delimiter")));
        }
    };
    let hint = match weight.text.parse::<f64>() {
        Ok(number) if number.is_finite() && number >= 0.0 => return Ok(Some(number)),
        Ok(_) => "expected a finite number, 0 or more",
        Err(_) if weight.text.contains(',') => "expected a number with no comma, such as 1.5",
        Err(_) if may_be_header => {
            "expected a number; if this line names the columns, add --header"
        }
        Err(_) => "expected a number, such as 2 or 0.5; a name with spaces needs --delimiter",
    };
    Err(Fault::new(weight.start, format!("{} is not a weight", quoted(&weight.text)), hint))
}

/// Whether this is like `a b 1,5`, for which a comma would be the wrong delimiter to suggest.
fn has_decimal_comma(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    matches!(words[..], [_, _, weight] if weight.contains(',') && weight.replace(',', ".").parse::<f64>().is_ok())
}

/// Refuses a file that one of the usual delimiters would split differently, and into arcs as well.
fn check_delimiter<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Result<(), ReadError> {
    let texts = |line, delimiter| -> Option<Vec<Cow<str>>> {
        Some(split(line, delimiter).ok()?.into_iter().map(|field| field.text).collect())
    };
    for (delimiter, typed) in USUAL_DELIMITERS {
        let is_arc = |line: Line| {
            split(line.text, delimiter).is_ok_and(|fields| {
                weight_of(&fields, line.text, false).is_ok() && !has_decimal_comma(line.text)
            })
        };
        // The first line may be a header.
        let fits = lines.clone().all(|line| line.text.contains(delimiter))
            && lines.clone().last().is_some_and(is_arc);
        let differs = |line: &Line<'a>| {
            (delimiter != '\t' || line.text.contains([' ', '"']))
                && texts(line.text, delimiter) != texts(line.text, ' ')
        };
        if fits && let Some(line) = lines.clone().find(differs) {
            let cause = format!("the fields seem to be separated by {delimiter:?}");
            let hint = format!("add --delimiter {typed} if so, or else --delimiter space");
            return Err(line.error(Fault::new(
                line.text.find(delimiter).unwrap_or(0),
                cause,
                hint,
            )));
        }
    }
    Ok(())
}

/// Refuses a header whose columns are in another order, or that is really an arc. That happens when
/// a comment names the columns.
fn check_header(fields: &[Field], is_node: impl Fn(&str) -> bool) -> Result<(), Fault> {
    if let Some(node) = fields.iter().find(|field| is_node(&field.text)) {
        let hint = "comments are skipped anyway, so leave out --header";
        return Err(Fault::new(node.start, "this header names a node", hint));
    }
    let column = |name| fields.iter().position(|field| field.text.eq_ignore_ascii_case(name));
    if let Some(weight) = column("weight").filter(|&weight| weight != 2) {
        let hint = "the weight must be the third";
        return Err(Fault::new(fields[weight].start, "the columns are in another order", hint));
    }
    for [tail, head] in USUAL_HEADERS {
        if let [Some(one), Some(other)] = [tail, head].map(column)
            && (one, other) != (0, 1)
        {
            let hint = format!("{tail} and {head} must be the first two, in that order");
            return Err(Fault::new(fields[one].start, "the columns are in another order", hint));
        }
    }
    Ok(())
}
