import math

import torch
from tokenizers import Tokenizer, models, pre_tokenizers

from nlu_service.features.word_features import normalized
from nlu_training.model import pieces
from nlu_training.model.pieces import merged_vectors, pruned, spellings_of


def unigram(vocabulary):
    whole = Tokenizer(models.Unigram([("<unk>", 0.0), *vocabulary], unk_id=0))
    whole.pre_tokenizer = pre_tokenizers.Metaspace()
    return whole


def pruned_for(vocabulary, *words):
    whole = unigram((piece, -1.0) for piece in vocabulary.split())
    return pruned(whole, spellings_of(whole), set(map(normalized, words)))


def test_pruning_keeps_the_pieces_of_the_words_script_as_the_features_spell_them():
    small = pruned_for("▁ ▁über all ▁дом д ▁Fall", "Überall")
    assert set(small.get_vocab()) == {"<unk>", "▁", "▁uber", "all", "▁fall"}
    assert small.encode("uberall fall").tokens == ["▁uber", "all", "▁fall"]


def test_where_room_is_short_the_pieces_that_look_like_the_language_stay(monkeypatch):
    monkeypatch.setattr(pieces, "_MOST_PIECES", 39)
    filler = " ".join(f"zq{number}" for number in range(60))
    assert "▁wett" in pruned_for(f"▁ {filler} ▁wett ▁wetter", "wetter").get_vocab()


def test_kana_that_the_features_take_apart_find_their_piece():
    small = pruned_for("▁ です て す", "です")
    assert small.encode(normalized("です")).tokens == ["▁", "です"]


def test_other_characters_of_a_script_stay_though_no_example_has_them():
    assert {"雨", "ジャズ"} < set(pruned_for("▁ 天気 雨 ジャズ", "天気").get_vocab())


def test_a_piece_has_the_mean_vector_of_its_spellings_by_how_common_they_are():
    whole = unigram([("▁für", math.log(0.3)), ("▁Fur", math.log(0.1)), ("▁ja", -1.0)])
    table = torch.tensor([[0.0], [8.0], [4.0], [1.0]])
    merged = merged_vectors(["▁fur", "▁ja"], spellings_of(whole), table)
    torch.testing.assert_close(merged, torch.tensor([[7.0], [1.0]]))
