"""The pieces of the game screen.

`lines` gathers what is being said, and `speech` places it. `dialogue` has the options. The
`inventory` is made of `item_slot`s. `cursor` draws at the pointer, and `transitions` the fade.
"""
