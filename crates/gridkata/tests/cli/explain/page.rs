//! The page in a real browser.

use serde_json::{Value, json};

use super::browser::Browser;
use super::{LAKE, WALK};
use crate::support::{Desk, have};

const MIDDLE: (f64, f64) = (0.0, 0.0);
/// In this window the cells of [`WALK`] have the largest size that the page allows.
const CELL: f64 = 140.0;

fn open(browser: &mut Browser, desk: &Desk, args: &[&str]) {
    desk.run(&[&["explain"], args, &["--output", "page.html"]].concat()).exits(0);
    browser.open(&desk.path("page.html"));
}

fn picture(browser: &mut Browser) -> Value {
    browser.evaluate("document.getElementById('board').toDataURL()")
}

#[test]
fn it_steps_plays_zooms_and_draws_the_route_to_a_clicked_cell() {
    if !have(&["chromium"]) {
        return;
    }
    let (desk, mut browser) = (Desk::new(), Browser::start());
    let name = "<img src=x onerror=alert(1)>&amp;.txt";
    open(&mut browser, desk.write(name, WALK), &["budget-walk", name]);
    assert_eq!(
        browser.evaluate("document.querySelector('header p').innerText"),
        format!("{name} · 3 × 5")
    );

    let input = picture(&mut browser);
    browser.press("ArrowRight");
    assert_eq!(browser.text("caption"), "Steps up and down are free: 3 cells within reach.");
    assert_ne!(picture(&mut browser), input);
    browser.click("back", MIDDLE);
    assert_eq!(picture(&mut browser), input);
    browser.press(" ");
    browser.wait_until("document.getElementById('position').innerText === '3 / 3'");

    let mut before = picture(&mut browser);
    let mut has_changed = |browser: &mut Browser| {
        let now = picture(browser);
        std::mem::replace(&mut before, now.clone()) != now
    };
    browser.click("board", (-CELL, -CELL));
    assert_eq!(browser.text("note"), "Cell 1,2: within reach: 0 left and 1 right to spare");
    assert_eq!(browser.text("facts"), browser.text("note"));
    assert!(
        browser.text("legend").contains("route (1 left, 0 right)") && has_changed(&mut browser)
    );
    browser.click("board", (-2.0 * CELL, 0.0));
    assert_eq!(browser.text("note"), "Cell 2,1: over budget: needs 2 steps left; the budget is 1");
    assert!(has_changed(&mut browser));
    browser.click("theme", MIDDLE);
    assert!(has_changed(&mut browser));

    let phone = json!({ "width": 360, "height": 700, "deviceScaleFactor": 2, "mobile": true });
    browser.call("Emulation.setDeviceMetricsOverride", &phone);
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), 360);
    assert!(has_changed(&mut browser));
    browser.click("zoom-in", MIDDLE);
    assert!(has_changed(&mut browser));
    assert!(browser.complaints().is_empty(), "{:?}", browser.complaints());
}

/// The script unpacks the changes by itself, so it must arrive at the same facts as the command.
#[test]
fn it_tells_the_same_history_as_the_command() {
    if !have(&["chromium"]) {
        return;
    }
    let (desk, mut browser) = (Desk::new(), Browser::start());
    let dance = "3 2\n0 999999999 2\n3 0 5\n6 7 1000000000\n4 1\n8 2\n";
    for (problem, input, cell) in [
        ("swan-lake", LAKE, "2,2"),
        ("rain-dance", dance, "3,3"),
        ("one-wall", "2 4\n0101\n0010\n", "2,2"),
    ] {
        let args = [problem, "input.txt", "--cell", cell, "--lang", "ko"];
        let piped = desk.write("input.txt", input).run(&[&["explain"], &args[..]].concat()).out;
        open(&mut browser, &desk, &args);
        let lines: Vec<&str> = piped.lines().collect();
        let headings: Vec<&[&str]> = lines
            .windows(2)
            .filter(|pair| pair[0].starts_with('[') && pair[0].contains('/'))
            .collect();
        assert!(headings.len() >= 4);
        for heading in headings {
            assert!(heading[0].ends_with(&format!("] {}", browser.text("caption"))));
            assert_eq!(heading[1], browser.text("note"));
            browser.press("ArrowRight");
        }
    }
    assert!(browser.complaints().is_empty(), "{:?}", browser.complaints());
}

#[test]
fn it_shows_the_largest_lake() {
    if !have(&["chromium"]) {
        return;
    }
    let (desk, mut browser) = (Desk::new(), Browser::start());
    let lake = desk.run(&["generate", "swan-lake", "--size", "max", "--shape", "solid"]).out;
    open(&mut browser, desk.write("lake.txt", lake), &["swan-lake", "lake.txt"]);
    let answer = desk.run(&["solve", "swan-lake", "lake.txt"]).out;
    let frozen = picture(&mut browser);
    browser.press("End");
    assert!(browser.text("caption").ends_with(&format!("the answer is {}.", answer.trim())));
    assert_ne!(picture(&mut browser), frozen);
    assert!(browser.complaints().is_empty(), "{:?}", browser.complaints());
}
