use sameseed::{Bag, checked_count};

use crate::boundary::{Result, answer, create};
use crate::handle::objects;
use crate::status::Failure;
use crate::{BagHandle, Status, StreamHandle};

pub(crate) struct BorrowingBag {
    bag: Bag,
    stream: StreamHandle,
}

fn lend_stream(stream: StreamHandle, bag: Bag) -> Result<BagHandle> {
    let mut objects = objects();
    objects.streams.get(stream)?;
    Ok(objects.bags.insert(BorrowingBag { bag, stream })?)
}

/// Makes a bag of the numbers 0 to size - 1, for a size from 1 to 16,777,216, and draws nothing.
/// The bag borrows `stream`, so delete the bag first.
///
/// Blitz: CreateShuffleBag.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_bag_create(
    stream: StreamHandle,
    size: i32,
    out: Option<&mut BagHandle>,
) -> Status {
    create("sameseed_bag_create", out, || {
        lend_stream(stream, Bag::new(checked_count(size)?)?)
    })
}

/// Takes the bag's next number. Each comes once in a cycle, and the first draw of a cycle
/// shuffles. Fails if the bag's stream has been deleted.
///
/// Blitz: DrawBag.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_bag_draw(bag: BagHandle, out: Option<&mut i32>) -> Status {
    answer("sameseed_bag_draw", out, || {
        let objects = &mut *objects();
        let BorrowingBag { bag, stream } = objects.bags.get(bag)?;
        let stream = objects
            .streams
            .get(*stream)
            .map_err(|_| Failure::BagLostItsStream)?;
        Ok(bag.draw(stream) as i32)
    })
}
