// Wrong: a pattern must draw the smudge and nothing else.
const STRAY_SEGMENTS: u32 = 28;

fn may_cross(visited: bool) -> bool {
    visited
}
