//! The start of a file, and the plan by which it was read.

use crate::results::setting::{Choice, Setting};

/// The start of a file as the reader saw it, and what it took each column for.
#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// What errors and remarks call this file or sheet.
    pub name: String,
    /// The file's position among the league's.
    pub file: usize,
    /// Such as "delimited text".
    pub format: &'static str,
    /// The sheets of a workbook.
    pub sheets: Vec<String>,
    /// Empty if the file is not a table.
    pub headers: Vec<String>,
    /// The first few rows under the headers.
    pub rows: Vec<Vec<String>>,
    /// The columns that were used, from 0, each with the setting that would name it.
    pub columns: Vec<(Setting, usize)>,
    /// The plan, as settings that read the file in the same way. A switch has no value.
    pub settings: Vec<Choice>,
}

impl Preview {
    /// For each header, the setting that names its column, if the column was used.
    pub fn roles(&self) -> Vec<Option<Setting>> {
        let mut roles = vec![None; self.headers.len()];
        for &(setting, column) in &self.columns {
            if let Some(role) = roles.get_mut(column) {
                role.get_or_insert(setting);
            }
        }
        roles
    }
}
