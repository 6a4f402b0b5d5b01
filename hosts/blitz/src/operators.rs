//! Operators: how tightly each binds, which types it takes and what it computes.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::library;
use crate::types::Type;
use crate::value::Value;

#[derive(Clone, Copy)]
pub enum Unary {
    Negate,
    Not,
}

impl Unary {
    pub fn apply(self, operand: &Value) -> Value {
        match (self, operand) {
            (Self::Not, _) => (!operand.is_true()).into(),
            (Self::Negate, Value::Int(value)) => Value::Int(value.wrapping_neg()),
            (Self::Negate, Value::Long(value)) => Value::Long(value.wrapping_neg()),
            (Self::Negate, _) => Value::Double(-operand.double()),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Binary {
    And,
    Or,
    Equal,
    Unequal,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Mod,
}

/// The precedence that the comparisons share.
const COMPARISON: u8 = 2;

impl Binary {
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "And" => Self::And,
            "Or" => Self::Or,
            "=" => Self::Equal,
            "<>" => Self::Unequal,
            "<" => Self::Less,
            "<=" => Self::LessOrEqual,
            ">" => Self::Greater,
            ">=" => Self::GreaterOrEqual,
            "+" => Self::Add,
            "-" => Self::Subtract,
            "*" => Self::Multiply,
            "/" => Self::Divide,
            "Mod" => Self::Mod,
            _ => return None,
        })
    }

    /// Higher binds tighter.
    pub fn precedence(self) -> u8 {
        match self {
            Self::And | Self::Or => 1,
            Self::Add | Self::Subtract => 3,
            Self::Multiply | Self::Divide | Self::Mod => 4,
            _ => COMPARISON,
        }
    }

    /// The type of the result, or `None` if the operator does not take these types.
    pub fn result(self, left: Type, right: Type) -> Option<Type> {
        let either = |wanted| left == wanted || right == wanted;
        let both = |test: fn(Type) -> bool| test(left) && test(right);
        if self.precedence() == COMPARISON {
            let by_identity = matches!(self, Self::Equal | Self::Unequal)
                && both(Type::is_deletable)
                && (left == right || either(Type::Null));
            (by_identity || both(Type::is_number) || both(|side| side == Type::Str))
                .then_some(Type::Int)
        } else if !both(Type::is_scalar) {
            None
        } else if either(Type::Str) {
            (self == Self::Add).then_some(Type::Str)
        } else if either(Type::Double) {
            (!matches!(self, Self::And | Self::Or)).then_some(Type::Double)
        } else {
            Some(if either(Type::Long) {
                Type::Long
            } else {
                Type::Int
            })
        }
    }

    pub fn apply(self, left: &Value, right: &Value) -> Result<Value, String> {
        if self.precedence() == COMPARISON {
            return Ok(self.holds(compare(left, right)).into());
        }
        match (left, right) {
            // The low half of the 64-bit result is the wrapped 32-bit result.
            (Value::Int(_), Value::Int(_)) => Ok(Value::Int(
                self.on_integers(left.long(), right.long())? as i32,
            )),
            (Value::Str(..), _) | (_, Value::Str(..)) => left.join(right),
            (Value::Double(_), _) | (_, Value::Double(_)) => Ok(Value::Double(
                self.on_doubles(left.double(), right.double()),
            )),
            _ => self.on_integers(left.long(), right.long()).map(Value::Long),
        }
    }

    fn holds(self, order: Option<Ordering>) -> bool {
        match self {
            Self::Equal => order.is_some_and(Ordering::is_eq),
            Self::Less => order.is_some_and(Ordering::is_lt),
            Self::LessOrEqual => order.is_some_and(Ordering::is_le),
            Self::Greater => order.is_some_and(Ordering::is_gt),
            Self::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
            _ => order.is_none_or(Ordering::is_ne),
        }
    }

    fn on_integers(self, left: i64, right: i64) -> Result<i64, String> {
        Ok(match self {
            Self::And => left & right,
            Self::Or => left | right,
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            _ if right == 0 => return Err("division by zero".into()),
            Self::Divide => left.wrapping_div(right),
            _ => left.wrapping_rem(right),
        })
    }

    fn on_doubles(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            _ => left % right,
        }
    }
}

/// `None` for values that differ and have no order: a NaN, or two objects.
fn compare(left: &Value, right: &Value) -> Option<Ordering> {
    let identical = match (left, right) {
        (Value::Str(..), _) => return Some(left.text().cmp(&right.text())),
        (Value::Double(_), _) | (_, Value::Double(_)) => {
            return left.double().partial_cmp(&right.double());
        }
        (Value::Int(_) | Value::Long(_), _) => return Some(left.long().cmp(&right.long())),
        (Value::List(left), Value::List(right)) => Rc::ptr_eq(left, right),
        (Value::Object(left), Value::Object(right)) => left == right,
        _ => false,
    };
    (identical || (is_null(left) && is_null(right))).then_some(Ordering::Equal)
}

fn is_null(value: &Value) -> bool {
    match value {
        Value::Object(handle) => !library::is_live(*handle),
        _ => value.items().is_err(),
    }
}
