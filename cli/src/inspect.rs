use std::cmp::Ordering;
use std::io::{self, Write};

use sameseed::Stream;
use sameseed_cli::output::Stdout;

use crate::failure::Failure;

/// Explain a saved stream, or say how many words apart two are
#[derive(clap::Args)]
pub struct Inspect {
    /// Text from `capture`
    state: String,

    /// A second state of the same PCG32 sequence
    #[arg(value_name = "STATE")]
    other: Option<String>,
}

impl Inspect {
    pub fn execute(self) -> Result<(), Failure> {
        let mut stdout = Stdout::default();
        let Some(other) = &self.other else {
            return Ok(explain(Stream::restore(&self.state)?, &mut stdout)?);
        };
        let restore = |which, text| {
            Stream::restore(text)
                .map_err(|error| Failure::General(format!("the {which} state: {error}")))
        };
        let (first, second) = (restore("first", &self.state)?, restore("second", other)?);
        let words = if first == second {
            0
        } else {
            first.words_until(&second)?
        };
        let apart = format!(
            "{} word{}",
            words.unsigned_abs(),
            if words.unsigned_abs() == 1 { "" } else { "s" }
        );
        match words.cmp(&0) {
            Ordering::Equal => writeln!(stdout, "The states are the same: 0 words apart."),
            Ordering::Greater => {
                writeln!(stdout, "The second state is {apart} ahead of the first.")
            }
            Ordering::Less => writeln!(stdout, "The second state is {apart} behind the first."),
        }?;
        Ok(())
    }
}

fn explain(mut stream: Stream, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "generator   {}", stream.kind())?;
    if let Some(sequence) = stream.sequence() {
        writeln!(out, "sequence    {sequence}")?;
    }
    writeln!(out, "next float  {}", stream.clone().unit())?;
    writeln!(
        out,
        "next words  {}",
        [(); 4].map(|()| format!("{:08x}", stream.word())).join(" ")
    )
}
