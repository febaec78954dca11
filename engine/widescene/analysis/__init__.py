"""What can be learnt of an adventure without playing it.

`check` finds its faults: wrong `names` in its `source`, `places` off the ground, `holes` in the
picture, and gaps in its `wording`. `lines` finds all its text, and `catalogs` keeps its
translations in step with that. `steps` writes commands as a playthrough. `solver` proves that it
can be finished.
"""
