//! What a phone records when a finger moves over the points, and how often it may be tried.

use crate::pattern::grid::crossed;
use crate::pattern::model::{Illegal, check_point};

/// A recent phone allows no more wrong tries than this.
pub const MOST_TRIES: usize = 20;

/// The points that a phone records when a finger touches `touched` in turn. It takes an unvisited
/// point that a stroke crosses, and ignores a point that is touched again: 1-3-6-9 is 1-2-3-6-9.
///
/// # Errors
/// If a point is not from 1 to 9.
pub fn recorded(touched: &[u8]) -> Result<Vec<u8>, Illegal> {
    let mut points: Vec<u8> = Vec::new();
    for &point in touched {
        if !points.contains(&check_point(point)?) {
            let over = points.last().and_then(|&last| crossed(last, point));
            points.extend(over.filter(|over| !points.contains(over)));
            points.push(point);
        }
    }
    Ok(points)
}
