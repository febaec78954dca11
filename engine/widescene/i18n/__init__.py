"""The tools behind `widescene lines`, which prepares an adventure for translation.

`extract` finds all the text that a player can be shown, and `catalogs` writes it to gettext files.
In play, `loaders.translations` reads those files and `app.localization` applies them.
"""
