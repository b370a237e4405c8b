"""The quick reference: a ruleset laid out as topics, and searched.

Any page can show the campaign tables with `{% load reference %}{% campaign_tables ruleset %}`,
if it links `armoury/reference.css`.
"""
