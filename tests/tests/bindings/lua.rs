use sameseed_cli::session::Language;

use crate::Call;
use crate::script::Dialect;

pub const DIALECT: Dialect = Dialect {
    language: Language::Lua,
    prelude: PRELUDE,
    source,
};

const PRELUDE: &str = r#"
function show(value)
  if type(value) == "table" then for _, item in ipairs(value) do show(item) end
  elseif type(value) == "boolean" then print(value and 1 or 0)
  elseif math.type(value) == "float" then print(("%.17e"):format(value))
  else print(value or "none") end
end
function map(list, f) local new = {} for i, item in ipairs(list) do new[i] = f(item) end return new end
function list(n) local new = {} for i = 1, n do new[i] = i - 1 end return new end
function from_zero(index) return index and index - 1 end
function deal(size, count, saved)
  local bag = assert(rng:bag(size, saved))
  return {map(list(count), function() return bag:draw() - 1 end), bag:capture()}
end
function details(roll)
  return {roll.total, map(roll.dice, function(d)
    return {d.term - 1, d.score, d.kept, d.rerolled, d.exploded, d.faces, d.discarded}
  end)}
end
function odds(o) return {o.min, o.max, o.mean, map(o.outcomes, function(r) return {r.value, r.probability} end)} end
"#;

fn source(call: &Call) -> Option<String> {
    // Lua reads the digits of the least integer as a float.
    let args = call
        .args
        .join(", ")
        .replace("-9223372036854775808", "math.mininteger");
    let table = call.table(", ", |key, weight| format!("[{key}] = {weight}"));
    let name = &*call.name;
    let value = match name {
        "pcg" | "xoshiro" | "restore" => return Some(format!("rng = sameseed.{name}({args})")),
        "seed" => return Some(format!("world = sameseed.seed({args})")),
        "advance" => return Some(format!("rng:advance({args}) show(rng:capture())")),
        "at_least" => return None,
        "copy" => "rng:copy():capture()".into(),
        "word" => "rng:int(0, 0xffffffff)".into(),
        "unit" => "rng:float()".into(),
        "pick" | "shuffle" => format!("rng:{name}(list({args}))"),
        "sample" => format!("rng:sample(list({}), {})", call.args[0], call.args[1]),
        "weighted" => format!("from_zero(rng:weighted({{{args}}}))"),
        "prepared" => format!("from_zero(rng:weighted(sameseed.weights({{{args}}})))"),
        "keyed" => format!("rng:weighted({{{table}}})"),
        "prepared_keyed" => format!("rng:weighted(sameseed.weights({{{table}}}))"),
        "bag" => format!("deal({args})"),
        "details" => format!("details(rng:roll_details({args}))"),
        "odds" => format!("odds(sameseed.dice({args}):odds())"),
        "parse_seed" => format!("sameseed.seed({args})"),
        "whisky" => format!("sameseed.whisky({args})"),
        "stream" => format!("world:stream({args}):capture()"),
        "choose" => format!("world:choose({{{table}}}, {args})"),
        "child" | "float_at" | "int_at" | "grid_at" => format!("world:{name}({args})"),
        _ => format!("rng:{name}({args})"),
    };
    Some(format!("show({value})"))
}
