"""Spanish words."""

from nlu_common.languages.word_rules import WordRules

WORDS = WordRules(
    enclitics="[sS]",
    spoken_symbols={"+": "mas", "&": "y", "@": "arroba", "%": "porciento"},
    ordinals="primer|tercer|(?:primer|segund|tercer|cuart|quint|sext|septim|octav|noven|decim)[oa]",
    clock_times=r"\d+(?:[ap]m|h)",
    small_numbers="cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece"
    r"|catorce|quince|dieci\w+",
    round_numbers=r"veinte|veinti\w+|treinta|(?:cuar|cincu|ses|set|och|nov)enta|cien|\w*cientos?|mil",
    weekdays="lunes|martes|miercoles|jueves|viernes|sabados?|domingos?",
    months="enero|febrero|marzo|abril|mayo|junio|julio|agosto|(?:sep?tiem|octu|noviem|diciem)bre",
)
