"""Which links are held against the map, in each story format's own syntax."""

import pytest

import asciimap

WALL = 'HV\nlegend:\nroom H "Hall"\nroom V "Vault"\n'


def findings(story_format, hall, legend="", more=""):
    data = f':: StoryData\n{{"format": "{story_format}"}}\n'
    text = f"{data}:: M [map]\n{WALL}{legend}\n:: Hall\n{hall}\n:: Vault\n[[Hall]]\n{more}"
    return [f for f in asciimap.check(asciimap.loads(text)) if f.rule != "unreachable"]


def verdicts(*arguments):
    return [(finding.severity, finding.rule) for finding in findings(*arguments)]


@pytest.mark.parametrize("story_format", ["SugarCube", "Harlowe", "Chapbook", "Snowman", "Other"])
@pytest.mark.parametrize("prose", [":(", "(sorry:", "a `", "[sic", "{", "<<"])
def test_an_unclosed_mark_in_prose_hides_no_link(story_format, prose):
    hall = f"{prose} [[East->Vault]]"
    assert verdicts(story_format, hall) == [("error", "link-through-wall")]


@pytest.mark.parametrize(
    ("story_format", "hall"),
    [
        ("SugarCube", "(if: $open)[ [[East->Vault]] ]"),
        ("SugarCube", "[note]\n[[East->Vault]]"),
        ("Harlowe", "<<if $open>>[[East->Vault]]<</if>>"),
        ("Harlowe", "{ [[East->Vault]] }"),
        ("Harlowe", "/* [[East->Vault]] */"),
        ("Harlowe", '(link: "East")[(go-to: "Vault")]'),
        ("Chapbook", '<passage-link to="Vault">East</passage-link>'),
        ("Snowman", "(see [[East->Vault]])"),
    ],
)
def test_another_formats_syntax_hides_no_link(story_format, hall):
    assert verdicts(story_format, hall) == [("error", "link-through-wall")]


@pytest.mark.parametrize(
    ("story_format", "hall"),
    [
        ("Harlowe", "(set: $x to 1)\n[[East->Vault]]"),
        ("Harlowe", "(if: $x)[Dust.] [[East->Vault]]"),
        ("Chapbook", "[align center]\n[[East->Vault]]"),
        ("Snowman", "<% s.x = {} %>[[East->Vault]]"),
    ],
)
def test_markup_that_hides_nothing_leaves_an_error(story_format, hall):
    assert verdicts(story_format, hall) == [("error", "link-through-wall")]


@pytest.mark.parametrize(
    ("story_format", "hall"),
    [
        ("Harlowe", "(if: $open)[[East->Vault]]"),
        ("Harlowe", "(Else-If: $open) [[East->Vault]]"),
        ("Harlowe", '(if: $say is ":)")[[East->Vault]]'),
        ("Harlowe", '(if: $open)(link-goto: "East", "Vault")'),
        ("Harlowe", "(if: $open)+(color: red)[[East->Vault]]"),
        ("Harlowe", "$open[[East->Vault]]"),
        ("Harlowe", "|door)[[East->Vault]]"),
        ("Harlowe", "(if: $open)[==\nA draught.\n[[East->Vault]]"),
        ("Chapbook", "[align center; if open]\n[[East->Vault]]"),
        ("Chapbook", "[continued; unless shut]\n[[East->Vault]]"),
        ("Snowman", "<% if (s.open) { %>A draught. <% } else { %>[[East->Vault]]<% } %>"),
        ("SugarCube", """<<print '<ascii-map name="M" at="' + _at + '"></ascii-map>'>>"""),
        ("SugarCube", """<<print "<ascii-map name='" + _name + "'></ascii-map>">>"""),
    ],
)
@pytest.mark.parametrize("is_named", [True, False])
def test_what_a_format_may_hide_or_compute_raises_no_alarm(story_format, hall, is_named):
    assert verdicts(story_format if is_named else "", hall) == []


@pytest.mark.parametrize(
    ("story_format", "hall", "more"),
    [
        ("Harlowe", '(mouseover-goto: ?door, "Vault")', ""),
        ("Harlowe", '(clickgoto: ?door, "Vault")', ""),
        ("Harlowe", '(Go_To: "Vault")', ""),
        ("Harlowe", "", ":: Exits [footer]\n[[Vault]]"),
        ("Chapbook", '<passage-link class="door" to="Vault">On</passage-link>', ""),
        ("SugarCube", "", ':: StoryInterface\n<p data-passage="Bar"></p>\n:: Bar\n[[Vault]]'),
        ("SugarCube", "", ":: StoryMenu\n[[Vault]]"),
    ],
)
def test_other_ways_to_link_satisfy_a_door(story_format, hall, more):
    assert verdicts(story_format, "", "door H V") == [("warning", "missing-link")]
    assert verdicts(story_format, hall, "door H V", more) == []


@pytest.mark.parametrize("label", ["Go east", "East.", "E", "head back to the east!", "→ Eastward"])
def test_a_compass_phrase_is_held_against_the_walls(label):
    assert verdicts("SugarCube", f"[[{label}->Vault]]") == [("error", "link-through-wall")]


@pytest.mark.parametrize("label", ["East Tower", "The Far East", "Feast", "Go to the east wing"])
def test_a_place_is_no_direction(label):
    assert verdicts("SugarCube", f"[[{label}->Vault]]") == []


@pytest.mark.parametrize(
    ("attributes", "is_quiet"),
    [('format="x"', False), ("title=\"at='1,0'\"", False), ('@at="_at"', True), ('at="1,0"', True)],
)
def test_only_a_real_at_marks_a_game_on_a_grid(attributes, is_quiet):
    text = f":: M [map]\n{WALL}door H V\n:: Hall\n<ascii-map {attributes}></ascii-map>"
    rules = [finding.rule for finding in asciimap.check(asciimap.loads(text))]
    assert rules == ([] if is_quiet else ["missing-passage"])


@pytest.mark.parametrize(("story_format", "link"), [("Harlowe", "South->"), ("Explorer", "South|")])
def test_the_advice_for_a_door_is_the_link_to_type(story_format, link):
    text = f':: StoryData\n{{"format": "{story_format}"}}\n:: M [map]\n{WALL}door H V\n'
    world = asciimap.loads(text.replace("HV", "H\nV") + ":: Hall\n:: Vault\n[[Hall]]")
    assert [finding.remedy for finding in asciimap.check(world)] == [
        f'Add [[{link}Vault]] to "Hall".'
    ]


def test_a_duplicate_says_which_one_each_compiler_keeps():
    (finding,) = findings("Harlowe", "", "", ":: Vault\n")
    assert "Extwee keeps the first, and Tweego the last" in finding.remedy


@pytest.mark.parametrize("holder", ["story.state", "Story.store"])
def test_a_variable_that_snowman_sets_on_a_click_may_open_a_link(holder):
    story = ':: StoryData\n{"format": "Snowman"}\n:: Vault\nGold.\n:: Start\n'
    story += f"<a onclick='{holder}.key = true'>Take</a>\n[[Hall]]\n"
    story += ":: Hall\n[[Back->Start]]\n<% if (s.key) { %>[[Vault]]<% } %>\n"
    assert asciimap.check(asciimap.loads(story)) == []
