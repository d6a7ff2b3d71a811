//! Exact, checkable answers to three problems about paths.
