from html.parser import HTMLParser

from nlu_training.data.examples import Example, Mention
from nlu_training.evaluation.report import render_report
from nlu_training.evaluation.scoring import Prediction, score_predictions

MARKUP = '"><img src=x>'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def test_the_page_loads_nothing_and_all_data_stays_text():
    example = Example(f"{MARKUP} {MARKUP} {MARKUP}", MARKUP, (Mention(MARKUP, 14, 27),))
    scores = score_predictions([example], [Prediction(MARKUP + "2", 0.8, (Mention("b", 0, 13),))])
    page = Page(render_report(MARKUP, {"without_profile": scores}, [MARKUP]))
    assert not {"img", "script", "link"} & set(page.tags)
    assert not {"src", "href"} & page.attributes
    assert page.tags.count("mark") == 2
    assert page.tags.count("circle") == 1
    assert f"{MARKUP} b {MARKUP} {MARKUP}" in page.text


def test_the_surest_wrong_intents_come_first_and_slot_errors_keep_their_room():
    examples = [Example(f"row {n} .", "a") for n in range(201)]
    said = [Prediction("b", n / 200, ()) for n in range(200)]
    said.append(Prediction("a", 1, (Mention("stray", 0, 3),)))
    html = render_report("m", {"with_profile": score_predictions(examples, said)}, [])
    assert html.index("row 199 .") < html.index("row 198 .") < html.index("<small>stray")
    assert "100 of 201" in html
