"""Retrieval Recall: what share of relevant matches did each provider retrieve beforehand?"""
