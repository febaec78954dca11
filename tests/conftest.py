from hypothesis import settings

settings.register_profile("quick", deadline=None, max_examples=3000)
settings.load_profile("quick")
