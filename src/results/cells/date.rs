//! Dates and times, which pass for scores and which spreadsheets make of scores.

use crate::results::vocabulary::MONTHS;

/// No game starts earlier in the day.
const EARLIEST_HOUR: u8 = 7;
/// As in POSIX, the years 69 to 99 are of the last century.
const FIRST_SHORT_YEAR: f64 = 69.0;
/// What each part of a date and time is at least, and what it is less than.
const RANGES: [(f64, f64); 6] =
    [(0.0, 1e4), (1.0, 13.0), (1.0, 32.0), (0.0, 25.0), (0.0, 60.0), (0.0, 61.0)];

/// 15:00 and 02:01 are times, since no score has a leading zero.
pub fn is_time(text: &str) -> bool {
    let has_zero = |part: &str| part.len() == 2 && part.starts_with('0');
    clock(text).is_some() && text.trim().split(':').any(has_zero)
}

/// The minutes of a score such as 19:45, if it could as well be the start of a game to come.
pub fn start_minute(cell: &str) -> Option<u8> {
    let time = ["PM", "pm", "AM", "am", "h"].iter().find_map(|end| cell.strip_suffix(end));
    let (hour, minute) = clock(time.unwrap_or(cell))?;
    ((hour >= EARLIEST_HOUR || time.is_some()) && minute % 5 == 0).then_some(minute)
}

/// The year, month, day, hour, minute and second, as far as a date has them, whatever its time
/// zone. As in PGN, `??` is an unknown part, which is NaN. `is_day_first` is for `01/02/2025`.
pub fn parts(text: &str, is_day_first: bool) -> Option<Vec<f64>> {
    let hour = |colon| text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let (day, time) = text.split_at(text.find(':').map_or(text.len(), hour));
    let words = day.trim_end_matches('T').split(|c: char| !c.is_alphanumeric() && c != '?');
    let (names, numbers): (Vec<&str>, Vec<&str>) = words
        .filter(|word| !word.is_empty())
        .partition(|word| word.starts_with(char::is_alphabetic));
    let month = names.iter().find_map(|name| {
        MONTHS.iter().take(12).position(|month| name.to_lowercase().starts_with(month))
    });
    let month = month.map(|at| (at + 1).to_string());
    let day = match (month.as_deref(), &numbers[..]) {
        (None, &[year, month]) if year.len() == 4 && time.is_empty() => vec![year, month],
        (None, &[year, month, day]) | (Some(month), &[year, day]) if year.len() == 4 => {
            vec![year, month, day]
        }
        (Some(month), &[day, year]) => vec![year, month, day],
        (None, &[first, second, year]) if is_day_first || day.contains('.') => {
            vec![year, second, first]
        }
        (None, &[month, day, year]) => vec![year, month, day],
        _ => return None,
    };
    let part = |(part, (least, limit)): (&str, (f64, f64))| {
        let known = part.parse().ok().filter(|part| (least..limit).contains(part));
        known.or(part.starts_with('?').then_some(f64::NAN))
    };
    let time = time.split(['Z', '+', '-', ' ']).next()?.split_terminator(':');
    let mut parts: Vec<f64> =
        day.into_iter().chain(time).zip(RANGES).map(part).collect::<Option<_>>()?;
    if parts[0] < 100.0 {
        parts[0] += if parts[0] < FIRST_SHORT_YEAR { 2000.0 } else { 1900.0 };
    }
    Some(parts)
}

/// A number that rises with the date and time. None if the day is unknown, or could be two.
pub fn sort_key(text: &str, is_day_first: Option<bool>) -> Option<u64> {
    let orders = [true, false].into_iter().filter(|&it| is_day_first.is_none_or(|told| told == it));
    let mut readings = orders.filter_map(|order| parts(text, order));
    let mut parts =
        readings.next().filter(|it| it.len() > 2 && !it.iter().any(|it| it.is_nan()))?;
    readings.all(|other| other == parts).then_some(())?;
    parts.resize(RANGES.len(), 0.0);
    Some(parts.iter().fold(0, |key, &part| key * 100 + part as u64))
}

/// Whether these dates have the day before the month, if some can be read in only one way.
pub fn is_day_first<'a>(mut dates: impl Iterator<Item = &'a str>) -> Option<bool> {
    dates.find_map(|date| {
        let [by_day, by_month] = [true, false].map(|order| parts(date, order).is_some());
        (by_day != by_month).then_some(by_day)
    })
}

fn clock(text: &str) -> Option<(u8, u8)> {
    let (hour, minute) = text.trim().split_once(':').filter(|(_, minute)| minute.len() == 2)?;
    Some((hour.parse().ok()?, minute.parse().ok()?)).filter(|time| time.0 < 24 && time.1 < 60)
}

pub fn is_date(cell: &str) -> bool {
    let lower = cell.to_lowercase();
    let parts: Vec<&str> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    let numbers = parts.iter().filter(|part| part.parse::<u32>().is_ok()).count();
    let month = parts.iter().any(|part| MONTHS.iter().any(|month| part.starts_with(month)));
    let day = lower.split([' ', 't']).next().unwrap_or_default();
    // A time may end with a fraction of a second.
    let day =
        day.split_once('.').map(|parts| parts.0).filter(|time| time.contains(':')).unwrap_or(day);
    let in_three = ['-', '/', '.', ':'].iter().any(|&mark| {
        day.split(mark).count() == 3 && day.split(mark).all(|part| part.parse::<u32>().is_ok())
    });
    // Stripped of its format, a recent date is a count of days since 1900.
    let serial = cell.parse::<u32>().is_ok_and(|days| (36_526..55_000).contains(&days));
    (month && numbers > 0 && parts.len() <= numbers + 1) || in_three || serial || is_time(cell)
}
