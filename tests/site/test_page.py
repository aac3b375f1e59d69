"""The page that needs no install, with real Python in a real browser.

Python takes seconds to start, so the tests share one visit.
"""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.benchmarks.inputs import illustrated_page
from tests.editor.test_page_tidying import DOUBTFUL
from tests.player import NODE_MODULES, Player, extwee
from tests.site.stories import FIRST, MAP, SECOND, STORED_BY_06E298A
from tests.site.visitor import TIME_TO_START, Visitor, serve
from tests.support import SAMPLES, write
from tests.twine.test_author_image import embedded

SUGARCUBE = "sugarcube-2.31.1"
EDITION = re.compile(r"const edition = .*|checksum \w+")
# `fill` would send an event for each line.
PASTE = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input')); }"
STORE_AS_06E298A = """(rows) => new Promise((resolve) => {
    const request = indexedDB.open("asciimap", 1);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("stories", { keyPath: "identifier" });
        for (const row of rows) store.put(row);
    };
    request.onsuccess = () => resolve(request.result.close());
})"""


@pytest.fixture(scope="module")
def visit(browser, site):
    with serve(site) as (address, _):
        visitor = Visitor(browser, address)
        yield visitor, address
        visitor.context.close()


@pytest.fixture
def author(visit, run):
    """At the front page, with no story kept."""
    visitor, address = visit
    yield visitor
    assert visitor.errors == []
    assert [
        url for url in visitor.requests if not url.startswith((address, "blob:", "data:"))
    ] == []
    visitor.close_dialog()
    if visitor.page.locator("#editor").is_visible():
        visitor.press("Back to your stories")
        expect(visitor.page.locator("#stored")).to_be_visible(timeout=TIME_TO_START)
    removals = visitor.page.get_by_role("button", name=re.compile("^Remove "))
    for left in reversed(range(removals.count())):
        removals.first.click()
        visitor.press("Remove it")
        expect(removals).to_have_count(left)
    assert not any("asciimap" in key for key in visitor.page.evaluate("Object.keys(localStorage)"))


def type_in_map(author, old, new):
    source = author.page.locator("#editor textarea")
    assert old in source.input_value()
    source.fill(source.input_value().replace(old, new))


def test_a_story_with_no_map_comes_back_playable_and_as_the_command_builds_it(author, browser, run):
    story = extwee(write("keep.twee", FIRST), SUGARCUBE)
    author.drop(story)
    author.sees_room("Gallery")
    author.press("Download")
    author.page.get_by_label("Dock").select_option("top-left")
    author.page.get_by_label("Theme").select_option("parchment")
    author.page.get_by_label("Travel").select_option("links")
    author.page.get_by_label("Language").select_option("fr")
    author.page.get_by_label("Show a compass pad").check()
    playable, script, map = map_downloads(author)

    run("draft", story.name, "-o", "map.twee")
    assert map.read_bytes() == Path("map.twee").read_bytes()
    options = ("--dock", "top-left", "--theme", "parchment", "--travel", "links")
    options += ("--language", "fr", "--pad")
    for download, output in ((playable, "play.html"), (script, "map.js")):
        assert run("build", story.name, "map.twee", "-o", output, *options).exit_code == 0
        assert EDITION.sub("", download.read_text()) == EDITION.sub("", Path(output).read_text())
    with Player(browser, playable.resolve()) as player:
        player.click("Go north")
        player.sees("Gallery", {"Hall", "Gallery"})

    author.press("Picture")
    picture = author.download("Download PNG")
    assert picture.read_bytes().startswith(b"\x89PNG")
    assert all(path.name.startswith("Keep ") for path in (playable, script, map, picture))


def map_downloads(author):
    return [author.download(label) for label in ("Playable story", "Script", "map.twee")]


@pytest.mark.parametrize(
    "story_format", [SUGARCUBE, "harlowe-3.1.0", "chapbook-1.2.0", "snowman-2.0.2"]
)
def test_a_story_plays_in_a_frame_that_cannot_reach_the_pages_storage(author, story_format):
    name, version = story_format.split("-")
    text = FIRST.replace("SugarCube", name).replace("2.31.1", version)
    author.drop(extwee(write("keep.twee", text), story_format))
    author.sees_room("Gallery")
    author.page.evaluate("localStorage.setItem('secret', 'kept')")
    author.press("Play")
    game = author.page.frame_locator("dialog iframe")
    game.get_by_text("Go north", exact=True).click()
    expect(game.locator("ascii-map .caption").last).to_have_text("Gallery")

    attempts = """() => [
        () => localStorage.getItem("secret"),
        () => parent.localStorage.getItem("secret"),
        () => indexedDB.open("asciimap"),
    ].map((attempt) => { try { return attempt(); } catch (error) { return error.name; } })"""
    assert game.locator("body").evaluate(attempts) == [None, "SecurityError", "SecurityError"]


def test_the_script_is_copied(author):
    author.context.grant_permissions(["clipboard-read", "clipboard-write"])
    author.drop(write("keep.twee", FIRST))
    author.sees_room("Gallery")
    author.press("Download")
    author.press("Copy the script")
    author.is_told("Copied.")
    copied = author.page.evaluate("navigator.clipboard.readText()")
    assert EDITION.sub("", copied) == EDITION.sub("", author.download("Script").read_text())


def test_a_newer_version_keeps_the_map_and_adds_to_it(author):
    author.drop(extwee(write("keep.twee", FIRST), SUGARCUBE))
    author.sees_room("Gallery")
    type_in_map(author, '"Gallery"', '"Long Room" passage="Gallery"')
    author.sees_room("Long Room")
    author.drop(extwee(write("keep (1).twee", SECOND), SUGARCUBE))
    author.sees_room("Pantry")
    author.sees_room("Long Room")


def test_a_drop_can_be_undone_and_is_still_within_reach_after_a_reload(author):
    author.drop(write("keep.twee", FIRST))
    author.sees_room("Gallery")
    type_in_map(author, '"Gallery"', '"Long Room" passage="Gallery"')
    author.sees_room("Long Room")
    author.drop(write("keep.twee", SECOND))
    author.sees_room("Pantry")
    author.press("Undo")
    expect(author.map_text).not_to_have_value(re.compile("Pantry"))
    author.press("Undo")
    author.sees_room("Gallery")
    author.press("Redo")
    author.sees_room("Long Room")
    author.press("Redo")
    author.sees_room("Pantry")

    author.reload()
    author.sees_room("Pantry")
    author.press("Files")
    expect(author.page.locator("dialog")).to_contain_text("Before dropping keep.twee")
    author.press("Go back")
    expect(author.map_text).not_to_have_value(re.compile("Pantry"))
    author.sees_room("Long Room")
    author.press("Download")
    assert author.download("keep.twee").read_text() == FIRST


def test_a_cut_off_page_and_the_pages_own_download_leave_the_story_as_it_is(author):
    story = extwee(write("keep.twee", FIRST), SUGARCUBE)
    author.drop(story)
    author.sees_room("Gallery")
    author.drop(write("cut.html", story.read_bytes()[:-5000]))
    author.is_told("cut.html is cut off")
    author.press("Download")
    playable = author.download("Playable story")
    author.close_dialog()
    author.drop(playable)
    author.is_told("nothing has changed")
    expect(author.floors).to_have_text(["Keep"])


def test_a_map_typed_in_twine_follows_twine(author):
    for name in ("Gallery", "Attic"):
        map = MAP.replace('"Gallery"', f'"{name}" passage="Gallery"')
        author.drop(extwee(write("keep.twee", FIRST + map), SUGARCUBE))
        author.sees_room(name)


def test_a_name_that_is_being_typed_is_kept_on_closing_and_doubles_no_floor(author):
    author.drop(write("keep.twee", FIRST), saved_map := write("map.twee", MAP))
    author.sees_room("Gallery")
    author.page.get_by_role("textbox", name="Name").fill("Ground")
    author.press("Back to your stories")
    author.press("Keep <&>")
    expect(author.floors).to_have_text(["Ground"])
    author.drop(saved_map)
    expect(author.page.locator("dialog")).to_contain_text("of Ground, under the name Keep")
    author.press("Use the dropped one")
    expect(author.floors).to_have_text(["Keep"])


def test_another_storys_map_is_asked_about_and_can_be_removed(author):
    author.drop(write("keep.twee", FIRST))
    author.sees_room("Gallery")
    ship = write("map.twee", ':: Ship [map]\nBB\nlegend:\nroom B "Bridge"\n')
    for answer, floors in (("Cancel the drop", ["Keep"]), ("Add it anyway", ["Keep", "Ship"])):
        author.drop(ship)
        author.press(answer)
        expect(author.floors).to_have_text(floors)
    author.press("Files")
    author.press("Remove Ship")
    expect(author.floors).to_have_text(["Keep"])


def test_one_click_overrules_a_decision_of_the_draft_and_a_newer_drop_respects_it(author):
    story = write("keep.twee", DOUBTFUL)
    author.drop(story)
    choices = author.page.locator(".decision").get_by_role("group").first
    name = choices.get_attribute("aria-label", timeout=TIME_TO_START)
    choices.get_by_role("button", name="Nothing").click()
    expect(choices.get_by_role("button", pressed=True)).to_have_text("Nothing")
    author.drop(
        write(
            story, DOUBTFUL.replace(":: Yard\n", ":: Shed\n[[West|Yard]]\n\n:: Yard\n[[East|Shed]]")
        )
    )
    author.is_told("Shed")
    lines = author.map_text.input_value().splitlines()
    assert [line for line in lines if name in line] == [f'ignore "{name}"']


def test_the_warnings_of_a_build_are_shown(author):
    author.drop(write("keep.twee", FIRST.replace("SugarCube", "Paloma")))
    author.sees_room("Gallery")
    expect(author.page.get_by_role("region", name="Findings")).to_contain_text("Paloma")
    for label in ("Play", "Download"):
        author.press(label)
        expect(author.page.locator("dialog .banner")).to_contain_text("Paloma")
        author.close_dialog()


def test_an_ignored_rule_stays_so_after_a_drop_and_a_fix_still_mends_its_own_finding(author):
    story = FIRST.replace("SugarCube", "Paloma").replace("Pots.", "Pots. [[Larder]]")
    author.drop(write("keep.twee", story), write("a map.twee", MAP + 'room Z "Kitchen"\n'))
    author.sees_room("Gallery")
    findings = author.page.get_by_role("region", name="Findings")
    for words in ("Paloma", "a map.twee"):
        finding = findings.locator(".finding", has_text=words)
        finding.get_by_role("button", name="Ignore").click()
        expect(finding).to_have_count(0)
    author.press('Write the passage "Larder"')
    expect(findings).not_to_contain_text('Write the passage "Larder"')
    author.drop(write("keep.twee", SECOND.replace("SugarCube", "Paloma")))
    author.sees_room("Pantry")
    expect(findings).not_to_contain_text("Paloma")
    author.press("Download")
    expect(author.page.locator("dialog")).not_to_contain_text("Paloma")
    author.close_dialog()
    findings.locator(".finding", has_text="unsupported-format").get_by_text("Show").click()
    expect(findings).to_contain_text("Paloma")


def test_the_style_is_remembered_and_a_chosen_file_adds_to_the_map_in_that_style(author):
    style = author.page.get_by_label("Style of a new map")
    style.select_option("land")
    assert author.page.evaluate("localStorage.getItem('asciimap style')") == "land"
    author.drop(write("keep.twee", FIRST))
    author.sees_room("Gallery")
    author.press("Files")
    with author.page.expect_file_chooser() as chooser:
        author.press("Choose files")
    chooser.value.set_files(write("keep.twee", SECOND))
    expect(author.map_text).to_have_value(re.compile("style land.*Pantry", re.DOTALL))
    author.press("Back to your stories")
    style.select_option("")


def test_back_returns_to_the_list_and_forward_to_the_story(author):
    author.drop(write("keep.twee", FIRST))
    author.sees_room("Gallery")
    author.drop(write("keep.twee", SECOND))
    author.sees_room("Pantry")
    author.page.go_back()
    expect(author.page.locator("#stored")).to_be_visible()
    author.page.go_forward()
    author.sees_room("Pantry")


def test_nothing_speaks_of_saving(author):
    author.drop(write("keep.twee", ":: Empty [map]\n"))
    expect(author.page.get_by_text("Draw your first room")).to_be_visible(timeout=TIME_TO_START)
    author.page.keyboard.press("Control+s")
    author.is_told("keeps your work as you go")
    author.press("Help")
    expect(author.page.locator("dialog")).to_contain_text("Undo")
    assert "sav" not in author.page.locator("body").inner_text().lower()


def test_the_stories_that_06e298a_stored_open(browser, site, run):
    with serve(site) as (address, _):
        author = Visitor(browser, f"{address}licences.txt")
        author.page.evaluate(STORE_AS_06E298A, STORED_BY_06E298A)
        author.page.goto(address)
        for row in STORED_BY_06E298A:
            author.press(row["title"])
            author.sees_room("Long Room")
            author.press("Download")
            expect(author.page.get_by_label("Theme")).to_have_value(row["options"]["theme"])
            assert author.download("map.twee").read_text() == row["files"]["map.twee"]
            author.close_dialog()
            author.press("Back to your stories")
        assert author.errors == []
        author.context.close()


def test_a_story_of_an_archive_plays_once_its_format_is_given(author, browser):
    harlowe = FIRST.replace("SugarCube", "Harlowe").replace("2.31.1", "3.1.0")
    other = FIRST.replace("Keep <&>", "Other").replace("D674", "A674")
    pages = [
        extwee(write("other.twee", other), SUGARCUBE),
        extwee(write("keep.twee", harlowe), "harlowe-3.1.0"),
    ]
    stories = (re.search("<tw-storydata name.*</tw-storydata>", p.read_text(), re.S) for p in pages)
    author.drop(write("library.html", "\n\n".join(story[0] for story in stories)))
    author.page.get_by_label("Story", exact=False).last.select_option(index=1)
    author.press("Open it")
    author.sees_room("Gallery")
    author.press("Download")
    author.press("Playable story")
    expect(author.page.locator("dialog")).to_contain_text("Give the format.js of Harlowe 3.1.0")
    with author.page.expect_download() as started:
        story_format = NODE_MODULES / "story-formats/story-formats/harlowe-3.1.0/format.js"
        author.page.locator("dialog input[type=file]").set_input_files(story_format)
    started.value.save_as("play.html")
    with Player(browser, Path("play.html").resolve()) as player:
        player.click("Go east")
        player.sees("Kitchen", {"Hall", "Kitchen"})


def test_the_sample_opens_and_plays(author):
    author.press("A game with two decks")
    expect(author.page.locator(".floor-tabs button")).to_have_count(2, timeout=TIME_TO_START)
    author.press("Play")
    game = author.page.frame_locator("dialog iframe")
    expect(game.locator("ascii-map").first).to_be_attached()


@pytest.mark.parametrize(
    ("sample", "entry"),
    [
        ("An island", "style land"),
        ("A branching tale", "style chart"),
        ("A traced picture", "picture"),
    ],
)
def test_there_is_a_sample_of_each_style(author, sample, entry):
    author.press(sample)
    expect(author.map_text).to_have_value(re.compile(f"\n{entry}"), timeout=TIME_TO_START)
    expect(author.page.get_by_text("Nothing is wrong.")).to_be_visible()


def test_what_is_no_story_or_too_large_gets_a_plain_message(author):
    author.drop(write("photo.png", b"\x89PNG\r\n\x1a\n\0\0"))
    author.is_told('"photo.png" is damaged or cut short')
    author.drop(write("page.html", "<html><body>Hello</body></html>"))
    author.is_told("holds no whole Twine 2 story")
    with Path("huge.html").open("wb") as file:
        file.truncate(129 * 2**20)
    author.page.locator("#chooser").set_input_files("huge.html")
    author.is_told("over this page's limit of 128 MiB")


def test_a_folder_gets_a_plain_message(author):
    folder = write("chapters/keep.twee", FIRST).resolve().parent
    device = author.context.new_cdp_session(author.page)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        device.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 200, "data": data})
    author.is_told("chapters is a folder")


def test_two_files_of_one_name_are_refused_since_one_would_be_lost(author):
    author.drop(write("keep.twee", FIRST), write("more/keep.twee", ":: Cellar\nDark."))
    author.is_told("Two of these files are named keep.twee")


def test_a_story_that_is_nearly_all_images_keeps_them(author):
    page = illustrated_page(megabytes=6)
    author.page.locator("#chooser").set_input_files(write("large.html", page))
    author.sees_room("R0.7")
    author.reload()
    author.sees_room("R0.7")
    author.press("Download")
    playable = author.download("Playable story").read_text("utf-8")
    image = re.compile(r";base64,([\w+/=]{1000,})")
    assert image.findall(playable) == image.findall(page) != []


def test_work_survives_a_reload_with_the_server_gone(browser, site, run):
    with serve(site) as (address, stop):
        author = Visitor(browser, address)
        author.drop(write("keep.twee", FIRST))  # Before Python has started.
        author.sees_room("Gallery")
        type_in_map(author, '"Gallery"', '"Long Room" passage="Gallery"')
        author.sees_room("Long Room")
        author.press("Download")  # It waits its turn behind the keeping of that edit.
        expect(author.page.locator("dialog")).to_be_visible()
        expect(author.page.locator("#offline")).not_to_have_attribute("hidden", "", timeout=60_000)
        stop()
        author.page.reload()
        author.sees_room("Long Room")
        assert author.errors == []
        author.context.close()


def test_a_reload_comes_back_to_a_story_that_only_its_file_names(author):
    author.drop(write("my café.twee", ':: House [map]\nHH\nlegend:\nroom H "Hall"\n'))
    author.sees_room("Hall")
    author.press("Download")  # It waits its turn behind the keeping of the story.
    expect(author.page.locator("dialog")).to_be_visible()
    author.page.reload()
    author.sees_room("Hall")


def test_typed_text_that_was_refused_comes_back_with_its_story(author):
    author.drop(write("house.twee", ':: House [map]\nHH\nlegend:\nroom H "Hall"\n'))
    author.sees_room("Hall")
    too_large = "\n".join(["0" * 600, *["0"] * 600])
    text_box = author.page.get_by_label("The map's text")
    text_box.evaluate(PASTE, too_large)
    expect(author.page.get_by_role("button", name="Use what I typed")).to_be_visible()
    author.press("Back to your stories")
    expect(author.page.locator("#stored")).to_be_visible()
    author.drop(Path("house.twee"))
    author.sees_room("Hall")
    expect(text_box).to_have_value(too_large)


def test_a_failure_to_start_is_shown(browser, site):
    with serve(site) as (address, _), browser.new_context() as context:
        context.route("**/worker.js", lambda route: route.abort())
        page = context.new_page()
        page.goto(address)
        expect(page.locator("#loading")).to_be_hidden()
        expect(page.locator("#message")).to_contain_text("The page could not start")


def test_a_picture_alone_begins_a_story_that_survives_a_reload_and_is_downloaded(author):
    image = SAMPLES / "saltmarsh/saltmarsh.webp"
    shown = author.page.locator(".author-image image")
    author.drop(image)
    expect(shown).to_have_attribute("width", "24", timeout=TIME_TO_START)
    author.drop(image.with_suffix(".twee"), image)
    author.sees_room("Lighthouse")
    author.reload()
    expect(shown).to_have_attribute("width", "20", timeout=TIME_TO_START)
    author.press("Download")
    assert embedded(author.download("Playable story").read_text("utf-8")) == [image.read_bytes()]
    assert author.download("saltmarsh.webp").read_bytes() == image.read_bytes()
