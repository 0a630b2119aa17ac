"""The wiring of known dartboards, as maps. None was checked on a real board.

Each row ends with `/`, and `-` is an unused contact.
"""

PRESETS = {
    # From MAME's arachnid.cpp. It has one bull contact.
    "arachnid-8x8": (
        "S10 S16 S11 S2 S13 S3 S9 S5 /"
        "D10 D16 D11 D2 D13 D3 D9 D5 /"
        "T10 T16 T11 T2 T13 T3 T9 T5 /"
        "S18 S19 S20 S4 S17 S1 S7 S12 /"
        "D18 D19 D20 D4 D17 D1 D7 D12 /"
        "T18 T19 T20 T4 T17 T1 T7 T12 /"
        "S8 S15 S14 S6 T8 T15 T14 T6 /"
        "D8 D15 D14 D6 IB - - -"
    ),
    # From the Bluetooth codes in Lennart-Jerome/GranBoard-with-Autodarts, transposed.
    "granboard-7x12": (
        "I13 I4 T13 T4 O13 O4 D4 /"
        "I6 T6 I18 O6 T18 O18 D18 /"
        "I10 T10 O10 I1 T1 O1 D1 /"
        "I15 T15 O15 I20 T20 O20 D20 /"
        "IB - D15 D10 D6 D13 D5 /"
        "I12 I5 T5 T12 O5 O12 D12 /"
        "T19 I19 I8 O19 T8 O8 D8 /"
        "T3 I3 O3 I11 T11 O11 D11 /"
        "OB - D2 D17 D3 D19 D7 /"
        "T2 I2 O2 I9 T9 O9 D9 /"
        "T17 I17 O17 I14 T14 O14 D14 /"
        "I16 I7 T7 T16 O7 O16 D16"
    ),
    # From strawbien/pydarts-wifi.
    "home-7x10": (
        "- T8 IB OB - S8 D8 T11 S11 D11 /"
        "- D5 D12 D9 D14 D20 D1 D18 D4 D13 /"
        "- S5 S12 S9 S14 S20 S1 S18 S4 S13 /"
        "- T5 T12 T9 T14 T20 T1 T18 T4 T13 /"
        "- D3 D19 D7 D16 D17 D2 D15 D10 D6 /"
        "- S3 S19 S7 S16 S17 S2 S15 S10 S6 /"
        "- T3 T19 T7 T16 T17 T2 T15 T10 T6"
    ),
    # From dascr/dascr-machine, transposed.
    "loewen-4x16": (
        "D12 D16 D2 D4 /"
        "S12 S16 S2 S4 /"
        "D9 D7 D15 D18 /"
        "S9 S7 S15 S18 /"
        "D14 D19 D10 D1 /"
        "S14 S19 S10 S1 /"
        "D11 D3 D6 D20 /"
        "S11 S3 S6 S20 /"
        "D8 D17 D13 D5 /"
        "S8 S17 S13 S5 /"
        "- IB OB - /"
        "T12 T16 T2 T4 /"
        "T9 T7 T15 T18 /"
        "T14 T19 T10 T1 /"
        "T11 T3 T6 T20 /"
        "T8 T17 T13 T5"
    ),
}
