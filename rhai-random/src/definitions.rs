//! Writes `sameseed.d.rhai` from the table of calls. Rhai's own writer needs its `metadata`
//! feature, which would then be on in every game.

use crate::calls;
use crate::function::{Function, Signature};

/// One declaration for each count of a repeating parameter.
fn declarations(function: &Function, signature: &Signature) -> Vec<String> {
    let Signature { name, result, .. } = signature;
    let declare = |repeats| {
        let repeated = (signature.repeating.iter()).flat_map(|parameter| {
            (1..=repeats).map(|number| parameter.replace(':', &format!("{number}:")))
        });
        // `this` is a keyword.
        let fixed = (signature.parameters.iter()).map(|text| text.replace("this:", "_:"));
        let parameters = fixed.chain(repeated).collect::<Vec<_>>().join(", ");
        if name.ends_with('=') {
            let receiver = signature.receiver().unwrap();
            format!("op {name}({receiver}, ?){result};")
        } else {
            format!("fn {name}({parameters}){result};")
        }
    };
    function.repeats.clone().map(declare).collect()
}

fn definitions() -> String {
    let (mut methods, mut module) = (String::new(), String::new());
    for function in calls::all() {
        for text in function.signatures {
            let signature = Signature::parse(text);
            let (section, indent) = match signature.receiver() {
                Some(_) => (&mut methods, ""),
                None => (&mut module, "    "),
            };
            for declaration in declarations(function, &signature) {
                *section += &format!("\n{indent}/// {}\n{indent}{declaration}\n", function.doc);
            }
        }
    }
    format!("module static;\n{methods}\nmodule sameseed {{{module}}}\n")
}

#[test]
fn the_committed_definitions_are_current() {
    if std::env::var_os("UPDATE_DEFINITIONS").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/sameseed.d.rhai");
        return std::fs::write(path, definitions()).unwrap();
    }
    assert!(
        crate::DEFINITIONS.lines().eq(definitions().lines()),
        "sameseed.d.rhai is stale: run this test with UPDATE_DEFINITIONS=1 to rewrite it"
    );
}
