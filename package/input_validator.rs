// Exits 42 if standard input keeps strictly to the statement, and 43 if not.
fn main() {
    if let Some(error) = problem::read(std::io::stdin()).strict().find_map(Result::err) {
        eprintln!("{}", error);
        std::process::exit(43);
    }
    std::process::exit(42);
}
