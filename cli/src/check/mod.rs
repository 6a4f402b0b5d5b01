mod examples;
mod runner;

use std::io::Write;
use std::path::PathBuf;

use sameseed_cli::output::Stdout;
use sameseed_cli::session::Language;

use crate::failure::Failure;
use crate::source;
use runner::{Difference, Runner};

/// Run the examples in Markdown files, and show where they differ
#[derive(clap::Args)]
pub struct Check {
    #[arg(required = true, value_name = "FILE.md")]
    files: Vec<PathBuf>,
}

impl Check {
    pub fn execute(self) -> Result<(), Failure> {
        let mut stdout = Stdout::default();
        let (mut passed, mut failed) = (0, 0);
        for path in &self.files {
            let mut runner = Runner::default();
            for example in examples::find(&source::read(path)?) {
                let differences = runner.run(&example);
                *if differences.is_empty() {
                    &mut passed
                } else {
                    &mut failed
                } += 1;
                for Difference { line, message } in differences {
                    writeln!(stdout, "{}:{line}: {message}", path.display())?;
                }
            }
        }
        if passed + failed == 0 {
            let tags = Language::ALL.map(Language::tag).join(", ");
            return Err(Failure::General(format!(
                "nothing to run: no fenced block has one of the tags {tags}"
            )));
        }
        writeln!(stdout, "{passed} passed, {failed} failed")?;
        match failed {
            0 => Ok(()),
            _ => Err(Failure::General(
                "the examples do not all give what they show".into(),
            )),
        }
    }
}
