//! The names that the manual shows, which includes `cargo doc` and `--help`. Taking one away needs an
//! upgrade step in the changelog. The Python names are in `python/tests/test_released.py`.
#![allow(dead_code, clippy::type_complexity)]

/// Each type has these traits, and can cross threads.
macro_rules! have {
    ($($type:ty),+ => $($bound:tt)+) => {{
        fn has<T: Send + Sync + Unpin + $($bound)+>() {}
        $(has::<$type>();)+
    }};
}

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "results")]
mod results;
mod solvers;
