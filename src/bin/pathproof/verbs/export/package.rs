//! An ICPC problem package in the legacy format.

use std::path::Path;
use std::{fs, io};

use super::bundle;
use crate::dice::Dice;
use crate::failure::{Failure, Outcome, SUCCESS, note};
use crate::output::folder_of;
use crate::problem::{Problem, input_of, output_of, sample};
use crate::style::{counted, printable};
use crate::verbs::generate::{batches, limit, mixed};

const BUILD: &str = "#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\nrustc -O -o run validator.rs\n";

/// A path within the package, and its contents.
type File = (String, String);

pub fn write<P: Problem>(dir: &Path) -> Outcome {
    let cannot = |cause| Failure::new(format_args!("cannot write {}: {cause}", dir.display()));
    match fs::read_dir(dir).map(|mut entries| entries.next().is_some()) {
        Ok(true) => {
            return Err(cannot("it already has content; name a new or empty folder".into()));
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            return Err(cannot(error.to_string()));
        }
        _ => {}
    }
    let files = [description::<P>(), data::<P>(), programs::<P>()].concat();
    write_whole(dir, &files).map_err(|error| cannot(error.to_string()))?;
    note(format_args!(
        "Wrote {} to {}",
        counted(files.len(), "file"),
        printable(&dir.display().to_string())
    ));
    SUCCESS
}

/// Builds the package in a draft folder and then moves it, so that a failure leaves nothing.
fn write_whole(dir: &Path, files: &[File]) -> io::Result<()> {
    // An existing folder is filled, not replaced: it may be someone's working directory.
    let exists = dir.is_dir();
    let scratch = tempfile::tempdir_in(if exists { dir } else { folder_of(dir) })?;
    let draft = scratch.path().join("package");
    for (name, contents) in files {
        let path = draft.join(name);
        fs::create_dir_all(folder_of(&path))?;
        fs::write(&path, contents)?;
        #[cfg(unix)]
        if contents.starts_with("#!/") {
            fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        }
    }
    if !exists {
        return fs::rename(&draft, dir);
    }
    let entries = fs::read_dir(&draft)?.collect::<io::Result<Vec<_>>>()?;
    entries.iter().try_for_each(|entry| fs::rename(entry.path(), dir.join(entry.file_name())))
}

fn description<P: Problem>() -> Vec<File> {
    let (title, origin) = (P::KIT.title, P::KIT.origin);
    let settings =
        format!("name: {title}\nsource: {origin}\nvalidation: custom\nlimits:\n  memory: 128\n");
    vec![
        ("problem.yaml".into(), settings),
        (".timelimit".into(), format!("{}\n", P::TIME_LIMIT.as_secs())),
        ("problem_statement/problem.en.tex".into(), P::KIT.statement.into()),
    ]
}

fn data<P: Problem>() -> Vec<File> {
    let mut dice = Dice::new(1);
    let mut groups = vec![("tiny".to_string(), P::SIZES.exhaustive.flat_map(P::every).collect())];
    for &size in P::SIZES.steps.iter().filter(|&&size| size < limit::<P>()) {
        groups.push((format!("size-{size}"), mixed::<P>(&mut dice, size)));
    }
    for family in P::FAMILIES {
        groups.push((family.name.into(), vec![(family.make)(&mut dice, limit::<P>())]));
    }
    let mut tests = vec![("sample/1".to_string(), sample::<P>())];
    for (name, cases) in groups {
        for batch in batches::<P>(cases) {
            tests.push((format!("secret/{:02}-{name}", tests.len()), batch));
        }
    }
    let files = tests.iter().flat_map(|(name, cases)| {
        [
            (format!("data/{name}.in"), input_of::<P>(cases)),
            (format!("data/{name}.ans"), output_of::<P>(cases)),
        ]
    });
    files.collect()
}

fn programs<P: Problem>() -> Vec<File> {
    let mut files = vec![
        ("input_validators/validate/build".into(), BUILD.into()),
        ("input_validators/validate/validator.rs".into(), bundle::input_validator::<P>()),
        ("output_validators/check/build".into(), BUILD.into()),
        ("output_validators/check/validator.rs".into(), bundle::output_validator::<P>()),
        ("submissions/accepted/solution.rs".into(), bundle::solution::<P>()),
    ];
    let (frame, mistakes) = (P::KIT.wrong[0].1, &P::KIT.wrong[1..]);
    for (name, mistake) in mistakes {
        files.push((format!("submissions/wrong_answer/{name}.rs"), format!("{mistake}\n{frame}")));
    }
    files
}
