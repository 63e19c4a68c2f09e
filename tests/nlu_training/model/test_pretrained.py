from tokenizers import Tokenizer, models, pre_tokenizers

from nlu_training.model.pretrained import pruned


def test_pruning_keeps_the_pieces_of_the_words_and_of_their_script():
    pieces = ["<unk>", "▁", "▁über", "all", "▁дом", "д", "ü", "▁fall", "b", "e", "r"]
    whole = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=0))
    whole.pre_tokenizer = pre_tokenizers.Metaspace()
    small = pruned(whole, {"überall"})
    assert set(pieces) - set(small.get_vocab()) == {"▁дом", "д"}
    assert small.encode("überall fall").tokens == ["▁über", "all", "▁fall"]
