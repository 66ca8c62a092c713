import { expect, test } from "vitest";
import { linesOf } from "#testing/lines.ts";

const SHOP = `//! A shop.
#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings)]

pub mod fees {
    pub fn fee(kg: i32) -> Option<i32> {
        if kg < 0 || kg > 1000 {
            return None;
        }
        let mut sum = 0;
        sum += kg * 2;
        match kg {
            0..=13 => Some(sum),
            14..=1000 => Some(3),
            _ => unreachable!(),
        }
    }
}

pub const fn fixed() -> u8 { 1 }

pub fn unused() -> bool {
    true
}

#[cfg(test)]
mod tests {
    #[test]
    fn fees() {
        assert_eq!((super::fees::fee(2), super::fees::fee(-1)), (Some(4), None));
        assert!(super::fees::fee(50) < Some(30));
    }
}
`;

test("each changed statement is judged, in a crate that has no std and denies warnings", async () => {
  const project = linesOf("cargo test --offline", {
    ".gitignore": "target\nCargo.lock\n",
    "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": "",
  });
  const { said, statuses, gaps } = await project.change({ "src/lib.rs": SHOP });
  expect(said).toEqual([
    "not_run 24 true",
    "unnoticed 15 Some(3) gives a slightly different result",
    "survivor 8 kg > 1000 is dropped",
  ]);
  expect(gaps[1].test).toBe("src/lib.rs");
  expect(statuses).toMatchObject({ 12: "checked", 14: "checked" });
}, 600_000);
